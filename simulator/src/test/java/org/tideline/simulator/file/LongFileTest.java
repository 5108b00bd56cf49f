package org.tideline.simulator.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.simulator.events.TextEvents;
import org.tideline.simulator.run.Simulator;

/** Files that go on beyond the rows from which their types are worked out. */
class LongFileTest extends FileTestBase {
    private static final int ROWS = 30_000;
    private static final String WHOLE_NUMBERS = "k,v,note\n" + "ann,1,\n".repeat(ROWS);

    @Test
    void readsAPlainFileOnce() {
        Reading reading = csv(WHOLE_NUMBERS + "bob,007,\nbob,NA,\n");
        assertThat(reading.passes()).isOne();
        assertThat(reading.invalidLines()).containsExactly(ROWS + 2 + ": bob,007,");
    }

    @Test
    void aLateDecimalOrFirstValueRevisesTheType() {
        Reading reading = csv(WHOLE_NUMBERS + "bob,2.5,7\n");
        assertThat(reading.schema()).isEqualTo("k STRING, v DOUBLE, note BIGINT");
        assertThat(reading.rows().get(ROWS)).containsExactly("bob", 2.5, 7L);
        assertThat(reading.passes()).isEqualTo(2);
    }

    @Test
    void neitherAnInvalidRowNorADeclaredTypeIsWidenedFor() {
        assertThat(csv(WHOLE_NUMBERS + "bob,2.5\n").schema()).contains("v BIGINT");
        Reading declared = csv(WHOLE_NUMBERS + "bob,2.0,\nbob,2.5,\n", "'columns':{'v':'BIGINT'}");
        assertThat(declared.rows().get(ROWS)).contains(2L);
        assertThat(declared.invalid()).hasSize(1);
    }

    @Test
    void aLateFieldIsNotLost() {
        Reading reading = jsonLines("{'a':{'x':1}}\n".repeat(ROWS) + "{'a':{'x':1.5,'y':true},'b':[1]}\n", "");
        assertThat(reading.schema()).isEqualTo("a ROW<x DOUBLE, y BOOLEAN>, b ARRAY<BIGINT>");
        assertThat(reading.rows().get(ROWS).toString()).isEqualTo("[{x=1.5, y=true}, [1]]");
    }

    @Test
    void aPipelineMayNameALateField() {
        write("e.jsonl", "{\"a\":1}\n".repeat(ROWS) + "{\"a\":1,\"b\":2}\n");
        Pipeline pipeline = Reading.pipeline(
                "{'id':'s','type':'file-source','path':'e.jsonl'},{'id':'f','type':'filter','inputs':['s'],'where':'b > 1'}");
        assertThat(new Simulator().plan(pipeline, folder).problems()).isEmpty();
    }

    @Test
    void whatWasLearntOutlastsAnAppendButNotANewFile() {
        Simulator simulator = new Simulator();
        Pipeline pipeline = Reading.pipeline("{'id':'s','type':'file-source','path':'e.csv'}");
        write("e.csv", WHOLE_NUMBERS + "bob,2.5,\n");
        simulator.run(pipeline, folder, plan -> Reading.all(plan.sources().get(0), 1));
        write("e.csv", WHOLE_NUMBERS + "bob,2.5,\ncy,3,\n");
        assertThat(simulator.plan(pipeline, folder).sources().get(0).schema().toString())
                .contains("v DOUBLE");
        write("e.csv", WHOLE_NUMBERS);
        assertThat(simulator.plan(pipeline, folder).sources().get(0).schema().toString())
                .contains("v BIGINT");
    }

    @Test
    void sortsByArrivalThroughTheDiskWithTiesInFileOrder() {
        Random random = new Random(1);
        List<Integer> arrivals = random.ints(ROWS, 0, 500).boxed().toList();
        String rows = arrivals.stream()
                .map(arrival -> arrival + ",é" + arrival + "\n")
                .collect(Collectors.joining());
        Reading reading = Reading.of(
                write("e.csv", "at,k\n" + rows + "never,x\n"),
                "'arrivalTime':'at'",
                new TextEvents.Sizes(5000, 100_000));
        assertThat(reading.lines())
                .isEqualTo(LongStream.range(2, ROWS + 2)
                        .boxed()
                        .sorted(Comparator.comparing(line -> arrivals.get((int) (line - 2))))
                        .toList());
        assertThat(reading.rows().get(ROWS - 1)).containsExactly(Instant.ofEpochMilli(499), "é499");
        assertThat(reading.invalidLines()).containsExactly(ROWS + 2 + ": never,x");
        assertThat(reading.findings()).contains("sorted");
    }
}
