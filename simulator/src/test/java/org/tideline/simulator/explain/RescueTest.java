package org.tideline.simulator.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.time.Durations;
import org.tideline.simulator.recording.Placement;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.Recording;

class RescueTest {
    private static final int SEEDS = 150;

    @Test
    void aRemedyKeepsTheEventAndOneMillisecondLessDoesNot() {
        int remedies = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            Pipeline pipeline = Runs.random(random);
            Recording recording = Runs.record(pipeline);
            List<RecordedRow> late = recording
                    .node("win")
                    .orElseThrow()
                    .rows()
                    .tooLateUpTo(recording.steps().last());
            if (late.isEmpty()) {
                continue;
            }
            RecordedRow row = late.get(random.nextInt(late.size()));
            for (Fix fix : new Rescue(recording, row, Runs::plan).fixes()) {
                Pipeline fixed = fix.change().apply(pipeline);
                assertThat(windowsOf(row, fixed))
                        .as("seed %d: %s", seed, fix.label())
                        .isNotEmpty();
                assertThat(windowsOf(row, oneMillisecondLess(fixed, pipeline)))
                        .as("seed %d: %s", seed, fix.label())
                        .isEmpty();
                remedies++;
            }
        }
        assertThat(remedies).isGreaterThan(SEEDS);
    }

    @Test
    void aRowThatMissedSomeSlidingWindowsIsBroughtIntoAll() {
        Pipeline pipeline = Runs.windowed(
                "'window': {'kind': 'sliding', 'size': '10s', 'slide': '5s'}",
                Runs.source("in", "", "a 12s 12s, a 7s 13s"));
        Recording recording = Runs.record(pipeline);
        RecordedRow row = recording.node("win").orElseThrow().rows().get(1);

        List<Fix> fixes = new Rescue(recording, row, Runs::plan).fixes();

        assertThat(fixes).map(fix -> fix.label().text()).allMatch(label -> label.endsWith(" 2.001s"));
        assertThat(fixes)
                .map(fix -> windowsOf(row, fix.change().apply(pipeline)).size())
                .containsExactly(2, 2);
    }

    private static List<Placement> windowsOf(RecordedRow row, Pipeline changed) {
        return row.in(Runs.record(changed)).orElseThrow().placements();
    }

    private static Pipeline oneMillisecondLess(Pipeline fixed, Pipeline before) {
        Node changed = fixed.nodes().stream()
                .filter(node -> !before.nodes().contains(node))
                .findFirst()
                .orElseThrow();
        String path = changed.type().equals("window") ? "allowedLateness" : "watermark.delay";
        long millis = Durations.parse((String) changed.properties().get(path));
        return fixed.withNode(changed.id(), node -> node.withProperty(path, millis - 1 + "ms"));
    }
}
