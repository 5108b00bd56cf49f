package org.tideline.engine.expression;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tideline.engine.data.Type.Scalar.BIGINT;
import static org.tideline.engine.data.Type.Scalar.BOOLEAN;
import static org.tideline.engine.data.Type.Scalar.DOUBLE;
import static org.tideline.engine.data.Type.Scalar.STRING;
import static org.tideline.engine.data.Type.Scalar.TIMESTAMP;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.text.TidelineException;

/**
 * Each line of a table is an expression, a tab, and what Flink 2.3.0 made of it for the rows of {@code rows.json}:
 * {@code refused}, or the values, with "!" for a row that failed and a single value if all rows gave the same.
 */
class FlinkAgreementTest {
    private static final Schema SCHEMA = new Schema(Stream.of(
                    fields(BIGINT, "a", "b", "n"),
                    fields(DOUBLE, "x", "y"),
                    fields(STRING, "s", "u", "d", "w", "j"),
                    fields(BOOLEAN, "p", "q"),
                    fields(TIMESTAMP, "t", "v"),
                    fields(new Type.ArrayOf(BIGINT), "nums"),
                    fields(new Type.ArrayOf(STRING), "tags"),
                    fields(new Type.RowOf(Schema.of(new Field("k", BIGINT), new Field("name", STRING))), "r"))
            .flatMap(List::stream)
            .toList());
    private static final List<Row> ROWS = ((List<?>) PipelineReader.parseValue(resource("rows.json")))
            .stream().map(values -> row((Map<?, ?>) values)).toList();

    @TestFactory
    Stream<DynamicTest> inUtc() {
        return table("flink-utc.tsv", ZoneOffset.UTC);
    }

    /** Here Flink's columns were TIMESTAMP_LTZ. */
    @TestFactory
    Stream<DynamicTest> inAZoneWithSummerTime() {
        return table("flink-berlin.tsv", ZoneId.of("Europe/Berlin"));
    }

    @Test
    void everyFunctionIsInTheTable() {
        String table = resource("flink-utc.tsv");
        assertThat(Vocabulary.functions())
                .allSatisfy(function -> assertThat(table).containsPattern("\\b" + function.name() + "\\(.*\\t\\["));
    }

    private static Stream<DynamicTest> table(String name, ZoneId zone) {
        Scope scope = new Scope(SCHEMA, true, zone);
        return resource(name)
                .lines()
                .map(line -> line.split("\t", 2))
                .map(line -> DynamicTest.dynamicTest(line[0], () -> check(line[0], line[1], scope)));
    }

    private static void check(String sql, String flink, Scope scope) {
        if (flink.equals("refused")) {
            assertThatThrownBy(() -> Expressions.compile(sql, scope), sql).isInstanceOf(ExpressionException.class);
            return;
        }
        List<?> expected = (List<?>) PipelineReader.parseValue(flink);
        Expression expression = Expressions.compile(sql, scope);
        List<?> actual = ROWS.stream().map(row -> outcome(expression, row)).toList();
        assertThat((Object) actual)
                .as("%s", sql)
                .isEqualTo(expected.size() == 1 ? Collections.nCopies(ROWS.size(), expected.get(0)) : expected);
    }

    private static Object outcome(Expression expression, Row row) {
        try {
            return asJson(expression.value(row, new Cell()));
        } catch (TidelineException e) {
            assertThat(e.getMessage()).startsWith("In “");
            return "!";
        }
    }

    private static Object asJson(Object value) {
        if (value instanceof List<?> array) {
            return array.stream().map(FlinkAgreementTest::asJson).toList();
        }
        return value instanceof Instant || (value instanceof Double real && !Double.isFinite(real))
                ? value.toString()
                : value;
    }

    private static Row row(Map<?, ?> values) {
        return Row.of(
                SCHEMA,
                SCHEMA.fields().stream()
                        .map(field -> field.type() == TIMESTAMP && values.get(field.name()) instanceof Long time
                                ? Instant.ofEpochMilli(time)
                                : values.get(field.name()))
                        .toArray());
    }

    private static List<Field> fields(Type type, String... names) {
        return Stream.of(names).map(name -> new Field(name, type)).toList();
    }

    private static String resource(String name) {
        try (InputStream bytes = FlinkAgreementTest.class.getResourceAsStream(name)) {
            return new String(bytes.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
