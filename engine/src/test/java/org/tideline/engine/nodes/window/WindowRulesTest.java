package org.tideline.engine.nodes.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.testing.Pipelines;
import org.tideline.engine.testing.Printed;
import org.tideline.engine.testing.RandomPipelines;
import org.tideline.engine.time.Window;

/** The engine's windows against {@link PlainWindows}, on seeded events. */
class WindowRulesTest {
    private static final int SEEDS = Integer.getInteger("tideline.seeds", 400);

    @Test
    void slidingAndTumblingWindows() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            int size = 1 + random.nextInt(14);
            int slide = random.nextBoolean() ? size : 1 + random.nextInt(9);
            int offset = random.nextInt(1 - slide, slide);
            String window = "{'kind': 'sliding', 'size': '%dms', 'slide': '%dms', 'offset': '%dms'}"
                    .formatted(size, slide, offset);
            compare(
                    seed,
                    random,
                    window,
                    false,
                    time -> LongStream.rangeClosed(time - size + 1, time)
                            .filter(start -> (start - offset) % slide == 0)
                            .mapToObj(start -> new Window(start, start + size))
                            .toList());
        }
    }

    @Test
    void sessions() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            int gap = 1 + random.nextInt(9);
            String window = "{'kind': 'session', 'gap': '%dms'}".formatted(gap);
            compare(seed, random, window, true, time -> List.of(new Window(time, time + gap)));
        }
    }

    private static void compare(
            int seed, Random random, String window, boolean merging, LongFunction<List<Window>> assigner) {
        String[] events = RandomPipelines.events(random);
        int delay = random.nextInt(5);
        int lateness = random.nextBoolean() ? 0 : random.nextInt(15);
        Pipeline pipeline = Pipelines.windowed(
                Pipelines.source(
                        "in", "'watermark': {'strategy': 'bounded', 'delay': '%dms'}".formatted(delay), events),
                "'window': %s, 'allowedLateness': '%dms', 'aggregates': {'total': 'SUM(v)'}"
                        .formatted(window, lateness));

        assertThat(Printed.by(pipeline))
                .as("seed %d", seed)
                .containsExactlyInAnyOrderElementsOf(new PlainWindows(assigner, merging, lateness).run(events, delay));
    }
}
