package org.tideline.cli;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.tideline.engine.checkpoint.Checkpoint;
import org.tideline.engine.checkpoint.CheckpointListener;
import org.tideline.engine.checkpoint.Recovery;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.state.ByteSizes;
import org.tideline.engine.state.KeyGroups;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** What the command says about checkpoints, crashes and recoveries. */
final class CheckpointReport implements CheckpointListener {
    private static final Texts TEXTS = Texts.of(CheckpointReport.class);

    private final Consumer<Message> print;
    private final Settings settings;
    private long completed;
    private long failed;
    private long largestBytes;
    private long writtenBytes;
    private long nanos;
    private boolean lastCompleted;

    CheckpointReport(Consumer<Message> print, Settings settings) {
        this.print = print;
        this.settings = settings;
    }

    @Override
    public void onCheckpoint(Checkpoint checkpoint) {
        Message failure = checkpoint.failure();
        lastCompleted = failure == null;
        if (failure == null) {
            completed++;
            largestBytes = Math.max(largestBytes, checkpoint.fullBytes());
            writtenBytes += checkpoint.writtenBytes();
            nanos += checkpoint.durationNanos();
        } else if (failed++ == 0) {
            print.accept(failure);
        }
    }

    @Override
    public void onRecovery(Recovery recovery) {
        print.accept(
                recovery.events() == 0
                        ? TEXTS.message("recovered.start")
                        : TEXTS.message("recovered", recovery.checkpoint(), recovery.events()));
        if (recovery.rowsWithdrawn() > 0) {
            print.accept(TEXTS.message("recovered.withdrawn", recovery.rowsWithdrawn()));
        }
        KeyGroups before = recovery.before();
        KeyGroups now = settings.keyGroups();
        if (!before.equals(now)) {
            long moved = IntStream.range(0, now.count())
                    .filter(group -> before.subtaskOf(group) != now.subtaskOf(group))
                    .count();
            print.accept(TEXTS.message("recovered.rescaled", before.subtasks(), now.subtasks(), moved, now.count()));
        }
    }

    @Override
    public void onDamage(Message what) {
        print.accept(what);
    }

    void noInterval() {
        print.accept(TEXTS.message("recovery.noInterval"));
    }

    void crashed(long events) {
        print.accept(TEXTS.message("crash", events));
    }

    void neverCrashed(long events) {
        print.accept(TEXTS.message("crash.never", events));
    }

    void stopped(long events, Path savepoint) {
        print.accept(TEXTS.message("stopped", events, savepoint.toString()));
    }

    /** After the checkpoint with which a live run stops. */
    void stoppedLive(long events) {
        if (lastCompleted) {
            print.accept(TEXTS.message("live.resumable", events));
        }
    }

    void summarise() {
        if (completed + failed > 0) {
            print.accept(TEXTS.message(
                    "summary.checkpoints",
                    completed,
                    failed,
                    ByteSizes.spell(largestBytes),
                    ByteSizes.spell(writtenBytes),
                    nanos / 1e9));
        }
    }
}
