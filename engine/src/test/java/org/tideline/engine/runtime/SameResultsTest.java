package org.tideline.engine.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.state.Backend;
import org.tideline.engine.state.StateSize;
import org.tideline.engine.state.rocksdb.RocksSettings;
import org.tideline.engine.testing.Pipelines;
import org.tideline.engine.testing.Printed;
import org.tideline.engine.testing.RandomPipelines;

/** What must never change a result, or the order of results. Each seed is one random pipeline. */
class SameResultsTest {
    private static final int SEEDS = Integer.getInteger("tideline.seeds", 300);
    /** Opening a RocksDB takes far longer than these runs do. */
    private static final int ROCKSDB_SEEDS = SEEDS / 5;

    private static final int CACHE_OF_TWO_ENTRIES = 300;

    @Test
    void panesAndEvaluation() {
        forWindows(SEEDS, (seed, pipeline) -> {
            for (UnaryOperator<Node> change : List.<UnaryOperator<Node>>of(
                    node -> node.withProperty("panes", false), node -> node.withProperty("evaluation", "buffered"))) {
                assertThat(Printed.by(pipeline.withNode("win", change)))
                        .as("seed %d", seed)
                        .isEqualTo(Printed.by(pipeline));
            }
        });
    }

    @Test
    void rocksDbWithAlmostNoCache() {
        forSeeds(ROCKSDB_SEEDS, (seed, pipeline) -> {
            JobSetup setup = setUp(pipeline).onRocksDb(RocksSettings.DEFAULT.withWriteBackBytes(CACHE_OF_TWO_ENTRIES));
            assertThat(Printed.by(setup)).as("seed %d", seed).isEqualTo(Printed.by(pipeline));
        });
    }

    @Test
    void aListener() {
        forSeeds(
                SEEDS,
                (seed, pipeline) -> assertThat(Printed.by(setUp(pipeline).tracedBy(event -> {})))
                        .as("seed %d", seed)
                        .isEqualTo(Printed.by(pipeline)));
    }

    @Test
    void aRestoreAfterEveryStep() {
        forSeeds(
                SEEDS,
                (seed, pipeline) -> assertThat(restoredEvery(1, pipeline, () -> Backend.FS))
                        .as("seed %d", seed)
                        .isEqualTo(Printed.by(pipeline)));
    }

    @Test
    void aRestoreOnAnotherBackend() {
        forSeeds(ROCKSDB_SEEDS / 2, (seed, pipeline) -> {
            Iterator<Backend> inTurn = Stream.iterate(
                            Backend.FS, last -> last == Backend.FS ? Backend.ROCKSDB : Backend.FS)
                    .iterator();
            assertThat(restoredEvery(15, pipeline, inTurn::next))
                    .as("seed %d", seed)
                    .isEqualTo(Printed.by(pipeline));
        });
    }

    @Test
    void timeWindowsLeaveNoStateBehind() {
        forWindows(SEEDS, (seed, pipeline) -> {
            if (!"count".equals(pipeline.node("win").orElseThrow().properties().get("window.kind"))) {
                try (Job job = setUp(pipeline).start()) {
                    job.steps(Integer.MAX_VALUE);
                    assertThat(job.measureState().values()).as("seed %d", seed).containsOnly(StateSize.EMPTY);
                    assertThat(job.summary().openWindows()).as("seed %d", seed).isZero();
                }
            }
        });
    }

    private static List<String> restoredEvery(int steps, Pipeline pipeline, Supplier<Backend> backends) {
        Printed printed = new Printed();
        JobSetup setup = setUp(pipeline).writingTo(printed);
        Snapshot snapshot = null;
        for (boolean more = true; more; ) {
            setup.on(backends.get());
            try (Job job = snapshot == null ? setup.start() : setup.resume(snapshot)) {
                more = job.steps(steps);
                snapshot = job.snapshot();
            }
        }
        return printed.lines();
    }

    private static JobSetup setUp(Pipeline pipeline) {
        return new JobSetup(Pipelines.plan(pipeline).requireValid());
    }

    private static void forWindows(int count, BiConsumer<Integer, Pipeline> check) {
        IntStream.range(0, count).forEach(seed -> check.accept(seed, RandomPipelines.of(seed)));
    }

    private static void forSeeds(int count, BiConsumer<Integer, Pipeline> check) {
        forWindows(count, check);
        IntStream.range(0, count).forEach(seed -> check.accept(seed, RandomPipelines.stateful(seed)));
    }
}
