package org.tideline.simulator.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tideline.engine.operator.RunFailure;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.state.rocksdb.RocksSettings;

/** Steps that are taken many at once leave all as single ones do. Each seed is one pipeline over a dense file. */
class StretchesTest {
    private static final int SEEDS = Integer.getInteger("tideline.seeds", 150);
    private static final int EVENTS = 1200;
    private static final int CACHE_OF_FIVE_ENTRIES = 1200;
    private static final String PIPELINE = """
            {'settings': {%s}, 'nodes': [
              {'id': 'in', 'type': 'file-source', 'path': 'events.csv', %s,
               'watermark': {'strategy': 'bounded', 'delay': '%dms' %s}},
              {'id': 'some', 'type': 'filter', 'inputs': ['in'], 'where': 'v > 1'},
              {'id': 'mapped', 'type': 'map', 'inputs': ['some'], 'set': {'v': '%s'} %s},
              {'id': 'keyed', 'type': 'key-by', 'inputs': ['%s'], 'key': 'k'},
              {'id': 'win', 'type': 'window', 'inputs': ['keyed'], 'window': %s, 'allowedLateness': '%dms',
               'evaluation': '%s', 'aggregates': {'n': 'SUM(v)' %s}},
              {'id': 'rest', 'type': 'window', 'inputs': ['some.rejected'], 'window': %s},
              {'id': 'again', 'type': 'window', 'inputs': ['win'], 'window': %s, 'aggregates': {'n': 'SUM(n)'}},
              {'id': 'all', 'type': 'sink', 'inputs': ['again']},
              {'id': 'others', 'type': 'sink', 'inputs': ['rest']},
              {'id': 'out', 'type': 'sink', 'inputs': ['win']},
              {'id': 'late', 'type': 'sink', 'inputs': ['win.late']},
              {'id': 'bad', 'type': 'sink', 'inputs': ['in.invalid']}]}
            """;

    @TempDir
    Path folder;

    private SplittableRandom random = new SplittableRandom(0);

    @Test
    void rowsClocksStateAndFailuresAreTheSame() throws IOException {
        int failures = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            random = new SplittableRandom(seed);
            Files.writeString(folder.resolve("events.csv"), events());
            Plan plan = new Simulator()
                    .plan(PipelineReader.parse(pipeline().replace('\'', '"')), folder)
                    .requireValid();
            JobSetup atOnce = new JobSetup(plan);
            if (seed % 10 == 0) {
                atOnce.onRocksDb(RocksSettings.DEFAULT.withWriteBackBytes(CACHE_OF_FIVE_ENTRIES));
            }

            List<String> expected = course(new JobSetup(plan).tracedBy(event -> {}));

            assertThat(course(atOnce)).as("seed %d", seed).isEqualTo(expected);
            failures += expected.get(expected.size() - 1).contains("events.csv, line") ? 1 : 0;
        }
        assertThat(failures).isBetween(1, SEEDS / 3);
    }

    private static List<String> course(JobSetup setup) {
        List<String> seen = new ArrayList<>();
        setup.writingTo(sink -> (at, row) -> seen.add(sink.node() + "@" + at + row))
                .onBarrier(number -> seen.add("barrier " + number));
        try (Job job = setup.start()) {
            while (job.steps(301)) {
                seen.add(job.clock() + " " + job.summary() + job.measureState());
            }
        } catch (RunFailure failure) {
            seen.add(failure.node() + ": " + failure.message().text());
        }
        return seen;
    }

    private String events() {
        StringBuilder text = new StringBuilder("k,ts,at,v,w\n");
        long arrival = 1_767_225_600_000L;
        for (int index = 0; index < EVENTS; index++) {
            arrival += chance(200) ? random.nextInt(300) : random.nextInt(2);
            long time = arrival - random.nextInt(chance(50) ? 200 : 12);
            String value = chance(150) ? "many" : Integer.toString(random.nextInt(9));
            text.append("k%d,%d,%d,%s,%d\n".formatted(random.nextInt(12), time, arrival, value, random.nextInt(400)));
        }
        return text.toString();
    }

    private String pipeline() {
        return PIPELINE.formatted(
                chance(4) ? "'checkpointEvery': '%dms'".formatted(random.nextInt(20, 200)) : "",
                oneOf("'eventTime': 'ts'", "'eventTime': 'ts', 'arrivalTime': 'at'", "'arrivalTime': 'at'"),
                random.nextInt(15),
                (chance(3) ? ", 'every': '%dms'".formatted(random.nextInt(1, 40)) : "")
                        + (chance(3) ? ", 'idleAfter': '%dms'".formatted(random.nextInt(1, 90)) : ""),
                chance(8) ? "v / w" : "v * 3",
                oneOf("", ", 'keep': ['w', 'v', 'k']"),
                oneOf("in", "some", "mapped"),
                window(),
                chance(2) ? 0 : random.nextInt(90),
                oneOf("incremental", "incremental", "buffered"),
                chance(10) ? ", 'risky': 'SUM(v / w)'" : oneOf("", ", 'all': 'ARRAY_AGG(v)', 'end': 'LAST_VALUE(w)'"),
                window(),
                window());
    }

    private String window() {
        int step = random.nextInt(20, 120);
        return oneOf(
                "{'kind': 'tumbling', 'size': '%dms', 'offset': '7ms'}".formatted(step),
                "{'kind': 'sliding', 'size': '%dms', 'slide': '%dms'}".formatted(random.nextInt(60, 400), step),
                "{'kind': 'cumulate', 'size': '%dms', 'step': '%dms'}".formatted(step * random.nextInt(1, 4), step));
    }

    private String oneOf(String... texts) {
        return texts[random.nextInt(texts.length)];
    }

    private boolean chance(int oneIn) {
        return random.nextInt(oneIn) == 0;
    }
}
