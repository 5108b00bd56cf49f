package org.tideline.engine.expression;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Map;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;

/** One row to try expressions on, with fields whose names are words of SQL. */
final class Order {
    private static final Schema SCHEMA = Schema.of(
            new Field("amount", Type.Scalar.BIGINT),
            new Field("price", Type.Scalar.DOUBLE),
            new Field("user", Type.Scalar.STRING),
            new Field("value", Type.Scalar.BIGINT),
            new Field("day", Type.Scalar.TIMESTAMP),
            new Field("timestamp", Type.Scalar.STRING),
            new Field("end", Type.Scalar.BIGINT),
            new Field("case", Type.Scalar.BIGINT),
            new Field("count", Type.Scalar.BIGINT),
            new Field("Unit Price", Type.Scalar.DOUBLE),
            new Field("金额", Type.Scalar.BIGINT),
            new Field("from", new Type.RowOf(Schema.of(new Field("group", Type.Scalar.STRING)))));

    static final Scope SCOPE = new Scope(SCHEMA, true, ZoneOffset.UTC);

    private Order() {}

    static Object valueOf(String sql) {
        return valueOf(Expressions.compile(sql, SCOPE));
    }

    static Object valueOf(Expression expression) {
        Instant day = Instant.parse("2026-03-14T09:30:00Z");
        Row row = Row.of(SCHEMA, 12L, 2.5, "ann", 3L, day, "2026-01-02", 5L, 7L, 2L, 1.5, 9L, Map.of("group", "east"));
        row.setTime(5_000);
        return expression.value(row, new Cell());
    }
}
