package org.tideline.simulator.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.runtime.RunSummary;
import org.tideline.engine.state.StateSize;
import org.tideline.engine.time.Times;
import org.tideline.engine.trace.TraceEvent;

/** Any moment of a recording, reached in any order, against a job that is played to it. */
class SeekingTest {
    private static final List<String> SOURCES = List.of(
            "",
            "'watermark': {'strategy': 'bounded', 'delay': '2s'}, 'bounded': false",
            "'watermark': {'strategy': 'bounded', 'delay': '1s', 'every': '3s'}",
            "'partitionBy': 'user', 'watermark': {'idleAfter': '3s'}");
    private static final List<String> WINDOWS = List.of(
            Recordings.TUMBLING + ", 'allowedLateness': '3s'",
            Recordings.TUMBLING + ", 'time': 'processing', 'emitEvery': '3s'",
            "'window': {'kind': 'sliding', 'size': '6s', 'slide': '2s'}, 'allowedLateness': '2s'",
            "'window': {'kind': 'session', 'gap': '2s'}, 'allowedLateness': '4s', 'emitEvery': '2s'",
            "'window': {'kind': 'count', 'size': 3, 'slide': 2}");

    /** What can be seen of a job when a step is over. */
    private record Seen(
            long clock,
            long watermark,
            long openWindows,
            long firings,
            long late,
            StateSize state,
            List<String> rows) {}

    @Test
    void seekingGivesWhatPlayingGives() {
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed);
            Plan plan = Recordings.plan(Recordings.windowed(
                            SOURCES.get(seed % SOURCES.size()), WINDOWS.get(seed % WINDOWS.size()), events(random)))
                    .requireValid();
            List<Seen> played = play(plan);
            Recording recording = new Recorder(plan).record();
            assertThat(recording.steps().count()).as("seed %d", seed).isEqualTo(played.size());
            List<Integer> steps =
                    new ArrayList<>(IntStream.range(0, played.size()).boxed().toList());
            Collections.shuffle(steps, random);
            for (int step : steps) {
                assertThat(seek(recording.after(step)))
                        .as("seed %d, step %d", seed, step)
                        .isEqualTo(played.get(step));
            }
        }
    }

    private static String[] events(Random random) {
        return IntStream.range(0, 1 + random.nextInt(40))
                .mapToObj(index -> {
                    int arrival = 10_000 + index * 1000 + random.nextInt(3) * 1000;
                    return "u%d %dms %dms %d"
                            .formatted(random.nextInt(3), arrival - random.nextInt(9000), arrival, random.nextInt(9));
                })
                .toArray(String[]::new);
    }

    private static List<Seen> play(Plan plan) {
        List<String> rows = new ArrayList<>();
        long[] watermark = {Times.NO_WATERMARK};
        JobSetup setup = new JobSetup(plan)
                .writingTo(target -> (at, row) -> rows.add(row + "@" + row.time()))
                .tracedBy(event -> {
                    if (event instanceof TraceEvent.WatermarkAdvanced advanced
                            && event.node().equals("win")) {
                        watermark[0] = advanced.watermark();
                    }
                });
        List<Seen> seen = new ArrayList<>();
        try (Job job = setup.start()) {
            while (job.step()) {
                RunSummary summary = job.summary();
                seen.add(new Seen(
                        job.clock(),
                        watermark[0],
                        summary.openWindows(),
                        summary.firings(),
                        summary.lateRowsDropped(),
                        job.measureState().get("win"),
                        List.copyOf(rows)));
            }
        }
        return seen;
    }

    private static Seen seek(Moment moment) {
        NodeStatus status = NodeStatus.at(moment, Set.of()).get("win");
        return new Seen(
                moment.clock(),
                status.watermark(),
                status.openWindows().orElseThrow(),
                Recordings.node(moment.recording(), "win").firings().steps().countUpTo(moment.step()),
                status.lateRows(),
                status.state().orElseThrow(),
                Recordings.node(moment.recording(), "out").results().rowsUpTo(moment.step()).stream()
                        .map(row -> row + "@" + row.time())
                        .toList());
    }
}
