package org.tideline.simulator.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.state.Backend;

/** With this many keys their state is fetched ahead, on hints that filters and computed keys make wrong. */
class ManyKeysTest {
    private static final String PIPELINE = """
            {"nodes": [
              {"id": "in", "type": "generator-source", "events": 120000, "rate": 2000, "keys": 30000, "skew": "mild",
               "lag": {"kind": "uniform", "mean": "1s"}, "eventTime": "time", "arrivalTime": "arrival",
               "watermark": {"strategy": "bounded", "delay": "3s"}},
              {"id": "mapped", "type": "map", "inputs": ["in"], "set": {"loud": "UPPER(`user`)", "n": "amount * 2"},
               "keep": ["n", "loud", "user"]},
              {"id": "some", "type": "filter", "inputs": ["mapped"], "where": "n > 6"},
              {"id": "keyed", "type": "key-by", "inputs": ["some"], "key": "%s"},
              {"id": "win", "type": "window", "inputs": ["keyed"], "window": {%s}, "aggregates": {"n": "SUM(n)"}},
              {"id": "rows", "type": "sink", "inputs": ["keyed"]},
              {"id": "sums", "type": "sink", "inputs": ["win"]}]}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FS      | user | 1 | "kind": "tumbling", "size": "20s"
            FS      | loud | 1 | "kind": "tumbling", "size": "20s"
            FS      | user | 2 | "kind": "sliding", "size": "20s", "slide": "10s"
            FS      | user | 1 | "kind": "session", "gap": "15s"
            ROCKSDB | user | 1 | "kind": "tumbling", "size": "20s"
            """)
    void eachRowCountsForItsOwnKey(Backend backend, String key, long windowsOfARow, String window) {
        Plan plan = new Simulator()
                .plan(PipelineReader.parse(PIPELINE.formatted(key, window)), Path.of(""))
                .requireValid();
        Map<Object, Long> expected = new HashMap<>();
        Map<Object, Long> summed = new HashMap<>();

        try (Job job = new JobSetup(plan)
                .on(backend)
                .writingTo(sink -> (at, row) -> {
                    Map<String, Object> fields = row.byName();
                    if (sink.node().equals("rows")) {
                        expected.merge(fields.get(key), windowsOfARow * (Long) fields.get("n"), Long::sum);
                    } else {
                        summed.merge(fields.get(key), (Long) fields.get("n"), Long::sum);
                    }
                })
                .start()) {
            job.steps(Long.MAX_VALUE);
        }

        assertThat(summed).hasSizeGreaterThan(15_000).isEqualTo(expected);
    }
}
