package org.tideline.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.flink.types.RowKind;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;

/** What each sink's rows add up to, in a form in which both engines' can be compared. */
final class Tables {
    private static final MathContext SURE_DIGITS = new MathContext(10);

    private Tables() {}

    static Map<String, List<Object>> ofTideline(Plan plan) {
        Map<String, List<Object>> tables = new HashMap<>();
        Sinks kept = target -> {
            List<Object> table = tables.computeIfAbsent(target.node(), id -> new ArrayList<>());
            return (at, row) -> apply(table, plain(row.values()), row.change().isRetraction());
        };
        try (Job job = JobSetup.onHeap(plan).writingTo(kept).start()) {
            job.steps(Long.MAX_VALUE);
        }
        return tables;
    }

    /** Takes them out of the connector. */
    static List<Object> ofFlink(String sink) {
        List<Object> table = new ArrayList<>();
        Optional.ofNullable(CollectingConnector.ROWS.remove(sink))
                .ifPresent(rows -> rows.forEach(row -> apply(
                        table, plain(row), row.getKind() == RowKind.DELETE || row.getKind() == RowKind.UPDATE_BEFORE)));
        return table;
    }

    private static void apply(List<Object> table, Object row, boolean retraction) {
        assertThat(retraction ? table.remove(row) : table.add(row))
                .as("%s stood before it was retracted", row)
                .isTrue();
    }

    private static Object plain(Object value) {
        if (value instanceof org.apache.flink.types.Row row) {
            return IntStream.range(0, row.getArity())
                    .mapToObj(index -> plain(row.getField(index)))
                    .toList();
        }
        if (value instanceof Map<?, ?> fields) {
            return plain(fields.values());
        }
        if (value instanceof Object[] array) {
            return plain(Arrays.asList(array));
        }
        if (value instanceof Collection<?> elements) {
            return elements.stream().map(Tables::plain).toList();
        }
        if (value instanceof LocalDateTime time) {
            return time.toInstant(ZoneOffset.UTC);
        }
        return value instanceof Double real && Double.isFinite(real)
                ? new BigDecimal(real, SURE_DIGITS).stripTrailingZeros()
                : value;
    }
}
