package org.tideline.simulator.tune;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.time.Times;
import org.tideline.engine.trace.TraceEvent;
import org.tideline.engine.trace.TraceListener;
import org.tideline.simulator.run.Simulator;

/** The tuner's figures against those worked out from the rows of plain runs. */
class TunerTest {
    private static final String PIPELINE = """
            {"nodes": [
              {"id": "in", "type": "generator-source", "events": 600, "rate": 5, "keys": 6, "lag": {"kind": "lognormal", "mean": "2s"},
               "eventTime": "time", "arrivalTime": "arrival", "values": [{"name": "v"}]},
              {"id": "keyed", "type": "key-by", "inputs": ["in"], "key": "user"},
              {"id": "win", "type": "window", "inputs": ["keyed"], "window": %s, "retract": true, "aggregates": {"total": "SUM(v)"}},
              {"id": "out", "type": "sink", "inputs": ["win"]},
              {"id": "late", "type": "sink", "inputs": ["win.late"]}]}
            """;

    private record Plain(long lost, Map<Object, Object> table, List<Long> latencies) {}

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"kind": "tumbling", "size": "2s"}                | DELAY
            {"kind": "tumbling", "size": "2s"}                | LATENESS
            {"kind": "sliding", "size": "3s", "slide": "1s"}  | DELAY
            {"kind": "session", "gap": "800ms"}               | DELAY
            {"kind": "session", "gap": "800ms"}               | LATENESS
            """)
    void theFiguresAreThoseOfPlainRuns(String window, Knob knob) {
        Plan plan = plan(PipelineReader.parse(PIPELINE.formatted(window)));
        Map<Object, Object> batch = run(Knob.DELAY.set(plan, 86_400_000)).table();
        Tuner tuner = new Tuner(plan, knob, TunerTest::plan);

        List<Trial> trials =
                tuner.valuesWorthTrying().stream().map(tuner::trial).toList();
        for (Trial trial : trials) {
            Plain plain = run(knob.set(plan, trial.millis()));
            assertThat(trial.rowsLost()).isEqualTo(plain.lost());
            assertThat(trial.results()).isEqualTo(batch.size());
            assertThat(trial.wrongResults())
                    .isEqualTo(Stream.concat(batch.keySet().stream(), plain.table().keySet().stream())
                            .distinct()
                            .filter(name -> !Objects.equals(
                                    batch.get(name), plain.table().get(name)))
                            .count());
            if (knob == Knob.DELAY) {
                assertThat(trial.maxLatencyMillis().orElseThrow()).isEqualTo(Collections.max(plain.latencies()));
            }
        }
        assertThat(trials.get(0).rowsLost()).isGreaterThan(50);
        assertThat(trials.get(trials.size() - 1).rowsLost()).isZero();

        long smallest =
                tuner.smallestKeeping(new BigDecimal("99")).orElseThrow().millis();
        assertThat(run(knob.set(plan, smallest)).lost()).isLessThanOrEqualTo(6);
        assertThat(run(knob.set(plan, smallest - 1)).lost()).isGreaterThan(6);
    }

    @Test
    void thePeakIsTheMostWindowsThatWereEverKept() {
        Plan plan = plan(PipelineReader.parse(PIPELINE.formatted("{\"kind\": \"tumbling\", \"size\": \"2s\"}")));
        long[] peak = {0};
        Job[] job = new Job[1];
        job[0] = new JobSetup(plan(Knob.DELAY.set(plan, 5000)))
                .tracedBy(event -> peak[0] =
                        Math.max(peak[0], job[0].measureState().get("win").timers()))
                .start();
        job[0].steps(Long.MAX_VALUE);

        assertThat(new Tuner(plan, Knob.DELAY, TunerTest::plan).trial(5000).peakWindows())
                .isEqualTo(peak[0]);
    }

    private static Plain run(Pipeline pipeline) {
        Map<Object, Object> table = new HashMap<>();
        List<Long> latencies = new ArrayList<>();
        boolean[] ended = {false};
        Sinks sinks = target -> (at, row) -> {
            if (target.node().equals("out")) {
                table.compute(
                        row.values().subList(0, 3),
                        (name, before) -> row.change().isRetraction() ? null : row.get(3));
                latencies.add(ended[0] ? Long.MIN_VALUE : at - row.word(2));
            }
        };
        TraceListener end = event -> ended[0] |=
                event instanceof TraceEvent.WatermarkAdvanced raised && raised.watermark() == Times.FINAL_WATERMARK;
        try (Job job =
                new JobSetup(plan(pipeline)).writingTo(sinks).tracedBy(end).start()) {
            job.steps(Long.MAX_VALUE);
            return new Plain(job.summary().lateRowsDiverted(), table, latencies);
        }
    }

    private static Plan plan(Pipeline pipeline) {
        return new Simulator().plan(pipeline, Path.of("")).requireValid();
    }
}
