package org.tideline.simulator.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tideline.engine.data.Change;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;

class SurplusTest {
    private static final Schema SUMS =
            Schema.of(new Field("key", Type.Scalar.STRING), new Field("sum", Type.Scalar.DOUBLE));

    @TempDir
    Path folder;

    @Test
    void theOrderOfRowsAndTheLastDigitsOfASumDoNotCount() {
        assertThat(surplus(
                        Depth.CHANGES,
                        "+I a 0.3, +I b 2, +I c NaN",
                        "+I c NaN, +I b 2.0000000001, +I a 0.30000000000000004"))
                .isEmpty();
    }

    @Test
    void anEarlierDigitDoes() {
        assertThat(surplus(Depth.CHANGES, "+I a 2", "+I a 2.000001")).containsExactly("+I[a, 2.0]", "+I[a, 2.000001]");
    }

    @Test
    void aRowThatComesTwiceMustComeTwice() {
        assertThat(surplus(Depth.TABLE, "+I a 1, +I a 1", "+I a 1")).containsExactly("+I[a, 1.0]");
    }

    @Test
    void onlyATableMayBeReachedByOtherSteps() {
        String stepwise = "+I a 1, -U a 1, +U a 3";

        assertThat(surplus(Depth.TABLE, stepwise, "+I a 3")).isEmpty();
        assertThat(surplus(Depth.CHANGES, stepwise, "+I a 3")).hasSize(4);
    }

    @Test
    void theRetractionOfARowThatNeverStoodIsFound() {
        assertThat(surplus(Depth.TABLE, "+I a 1", "+I a 1, -D b 2")).containsExactly("-D[b, 2.0]");
    }

    /** Tideline's, and then Flink's. */
    private List<String> surplus(Depth depth, String tideline, String flink) {
        try (SinkLog ours = log("ours" + depth, tideline);
                SinkLog theirs = log("theirs" + depth, flink)) {
            Surplus surplus = new Surplus(ours, theirs, depth);
            List<String> rows = Stream.concat(surplus.ofTideline().stream(), surplus.ofFlink().stream())
                    .map(line -> line.row().toString())
                    .toList();
            assertThat(surplus.isEmpty()).isEqualTo(rows.isEmpty());
            return rows;
        }
    }

    private SinkLog log(String name, String changes) {
        SinkLog log = new SinkLog(folder.resolve(name), SUMS);
        for (String change : changes.split(", ", -1)) {
            String[] parts = change.split(" ", -1);
            Row row = Row.of(SUMS, parts[1], Double.valueOf(parts[2]));
            row.setChange(Change.ofSymbol(parts[0]));
            log.write(0, row);
        }
        return log;
    }
}
