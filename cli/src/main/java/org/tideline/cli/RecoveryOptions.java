package org.tideline.cli;

import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.checkpoint.Checkpointing;
import org.tideline.engine.checkpoint.Outlet;
import org.tideline.engine.checkpoint.RecoverableRun;
import org.tideline.engine.plan.FileClashes;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.text.Texts;
import picocli.CommandLine.Option;

/** The options of {@code run} for checkpoints, crashes and savepoints. */
final class RecoveryOptions {
    private static final Texts TEXTS = Texts.of(RecoveryOptions.class);

    @Option(names = "--checkpoint-dir", paramLabel = "DIR")
    @Nullable
    Path folder;

    @Option(names = "--resume")
    boolean resume;

    @Option(names = "--crash-after", paramLabel = "N")
    @Nullable
    Long crashAfter;

    @Option(names = "--stop-after", paramLabel = "N")
    @Nullable
    Long stopAfter;

    @Option(names = "--savepoint", paramLabel = "DIR")
    @Nullable
    Path savepoint;

    @Option(names = "--from-savepoint", paramLabel = "DIR")
    @Nullable
    Path fromSavepoint;

    boolean isWanted(Settings settings) {
        return isGiven() || settings.checkpointEveryMillis() > 0;
    }

    void refuseOnFlink() {
        require(!isGiven(), "flink.recovery");
    }

    /** A live run takes checkpoints only if they can outlast it. */
    boolean keepsCheckpoints() {
        return folder != null || resume;
    }

    void requireFitForLiveRun() {
        require(Stream.of(crashAfter, stopAfter, savepoint, fromSavepoint).allMatch(Objects::isNull), "live.noCrash");
    }

    /** The outlet is null for a run that delivers its rows at its end. */
    RecoverableRun start(Plan plan, CheckpointReport listener, @Nullable Outlet outlet) {
        require(folder != null || !resume, "recovery.noFolder");
        if (folder != null && plan.settings().checkpointEveryMillis() == 0 && outlet == null) {
            listener.noInterval();
        }
        require((savepoint == null) == (stopAfter == null), "recovery.halfSavepoint");
        require(Stream.of(crashAfter, stopAfter).allMatch(count -> count == null || count > 0), "recovery.notPositive");
        require(folder == null || !(isSame(folder, savepoint) || isSame(folder, fromSavepoint)), "recovery.oneFolder");
        if (savepoint != null) {
            RecoverableRun.requireRoomForSavepoint(savepoint);
        }
        return new RecoverableRun(
                new JobSetup(plan), new Checkpointing(folder, resume, fromSavepoint), listener, outlet);
    }

    /** Says true if the job ran to its end, and false if it stopped with a savepoint. */
    boolean drive(RecoverableRun run, Progress progress, CheckpointReport report) {
        long stop = stopAfter == null ? Long.MAX_VALUE : stopAfter;
        if (crashAfter != null && crashAfter <= stop && crashAfter > run.job().eventsRead()) {
            if (progress.run(run.job(), crashAfter)) {
                report.crashed(crashAfter);
                run.crash();
            } else {
                report.neverCrashed(crashAfter);
            }
        }
        progress.run(run.job(), stop);
        if (savepoint != null) {
            run.savepoint(savepoint);
            report.stopped(run.job().eventsRead(), savepoint);
        }
        return savepoint == null;
    }

    private boolean isGiven() {
        return resume
                || Stream.of(folder, crashAfter, stopAfter, savepoint, fromSavepoint)
                        .anyMatch(Objects::nonNull);
    }

    private static boolean isSame(Path one, @Nullable Path other) {
        return other != null && FileClashes.real(one).equals(FileClashes.real(other));
    }

    private static void require(boolean holds, String key) {
        if (!holds) {
            throw new Refusal(TEXTS.message(key));
        }
    }
}
