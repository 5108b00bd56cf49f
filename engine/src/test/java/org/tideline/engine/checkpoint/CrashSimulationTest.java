package org.tideline.engine.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.state.Backend;
import org.tideline.engine.state.rocksdb.RocksSettings;
import org.tideline.engine.testing.Pipelines;
import org.tideline.engine.testing.Printed;
import org.tideline.engine.testing.RandomPipelines;

/**
 * Random pipelines that crash, are killed and resumed, stop with a savepoint, and change their backend, parallelism and
 * checkpoint interval on the way. The seed decides all of it.
 */
class CrashSimulationTest {
    private static final int SEEDS = Integer.getInteger("tideline.seeds", 200);

    @TempDir
    Path folder;

    @Test
    void nothingChangesTheRows() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Pipeline pipeline = seed % 2 == 0 ? RandomPipelines.of(seed) : RandomPipelines.stateful(seed);
            assertThat(disturbed(pipeline, new Random(seed), folder.resolve("seed-" + seed)))
                    .as("seed %d", seed)
                    .isEqualTo(Printed.by(pipeline));
        }
    }

    private static List<String> disturbed(Pipeline pipeline, Random random, Path home) {
        Checkpointing where = new Checkpointing(random.nextBoolean() ? home : null, true, null);
        for (int life = 0; ; life++) {
            try (RecoverableRun run = new RecoverableRun(setUp(pipeline, random), where, new CheckpointListener() {})) {
                for (int crashes = random.nextInt(3); crashes > 0; crashes--) {
                    run.job().steps(random.nextInt(30));
                    run.crash();
                }
                if (!run.job().steps(life < 3 ? random.nextInt(60) : Integer.MAX_VALUE)) {
                    Printed printed = new Printed();
                    run.deliverTo(printed);
                    return printed.lines();
                }
                if (random.nextInt(3) == 0) {
                    Path savepoint = home.resolve("savepoint-" + life);
                    run.savepoint(savepoint);
                    where = new Checkpointing(home.resolve("after-" + life), true, savepoint);
                }
            }
        }
    }

    private static JobSetup setUp(Pipeline pipeline, Random random) {
        JobSetup setup = new JobSetup(Pipelines.plan(pipeline.withSetting("parallelism", 1L + random.nextInt(4))
                        .withSetting("checkpointEvery", 3 + random.nextInt(25) + "ms")
                        .withSetting("checkpointsKept", 1L + random.nextInt(3))
                        .withSetting("checkpointLimit", 200 + random.nextInt(600) + "B"))
                .requireValid());
        return random.nextInt(5) == 0
                ? setup.onRocksDb(RocksSettings.DEFAULT.withWriteBackBytes(300 + random.nextInt(3000)))
                : setup.on(random.nextBoolean() ? Backend.MEMORY : Backend.FS);
    }
}
