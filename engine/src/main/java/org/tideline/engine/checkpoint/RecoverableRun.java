package org.tideline.engine.checkpoint;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.commons.lang3.function.FailableRunnable;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.files.ScratchFolder;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.state.Backend;
import org.tideline.engine.state.ByteSizes;
import org.tideline.engine.text.FileErrors;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/**
 * A run that takes a checkpoint at each barrier and outlives the loss of its job. Rows wait in a journal, and reach
 * the real sinks exactly once, when it {@linkplain #deliverTo delivers} them.
 */
public final class RecoverableRun implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(RecoverableRun.class);

    private final JobSetup setup;
    private final Checkpointing where;
    private final CheckpointListener listener;
    private final Deque<AutoCloseable> held = new ArrayDeque<>();
    private final JobIdentity identity;
    private final CheckpointFolder folder;
    private final Journal journal;
    private final CheckpointStore store;
    private final @Nullable JournalledOutlet outlet;
    private @Nullable Job job;

    /**
     * Starts or resumes the job. It takes over the setup's sinks and barriers.
     *
     * @throws ResumeRefused if the folder or the savepoint is not this job's to use
     */
    public RecoverableRun(JobSetup setup, Checkpointing where, CheckpointListener listener) {
        this(setup, where, listener, null);
    }

    /**
     * With an outlet, rows go there at once and are not delivered at the end. It gets those after the restored
     * checkpoint a second time, except in files, which it gets whole. Such a run cannot {@link #crash}.
     */
    public RecoverableRun(JobSetup setup, Checkpointing where, CheckpointListener listener, @Nullable Outlet direct) {
        this.setup = setup;
        this.where = where;
        this.listener = listener;
        Path given = where.folder();
        try {
            // What a source learns later would void checkpoints that another process may go on from.
            setup.plan().settleSources();
            identity = JobIdentity.of(setup.plan());
            folder = hold(new CheckpointFolder(
                    given == null ? hold(new ScratchFolder()).path() : given));
            journal = hold(new Journal(CheckpointFolder.journalIn(folder.path())));
            FolderStore files = new FolderStore(folder.path(), journal, identity, given != null, listener::onDamage);
            store = given == null && setup.backend() == Backend.MEMORY ? new MemoryStore(journal) : files;
            outlet = direct == null ? null : new JournalledOutlet(direct, journal);
            setup.writingTo(outlet == null ? journal : outlet).onBarrier(this::checkpoint);
            if (!where.resume()) {
                folder.requireNothingToResume();
                files.clear();
            }
            recover(where.resume() || where.savepoint() != null);
            if (outlet != null) {
                outlet.catchUp();
            }
            folder.setFinished(false);
        } catch (IOException e) {
            close();
            throw FileErrors.cannotWrite(given == null ? Path.of(System.getProperty("java.io.tmpdir")) : given, e);
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        }
    }

    /** The job that is running now. A crash replaces it. */
    public Job job() {
        return requireNonNull(job);
    }

    /** Loses the job with all its state, and restores the last checkpoint. */
    public void crash() {
        job().close();
        job = null;
        writing(folder.path(), () -> recover(true));
    }

    /** Refuses at once what {@link #savepoint} would refuse only when its time has come. */
    public static void requireRoomForSavepoint(Path into) {
        writing(into, () -> Savepoint.requireNoneIn(into));
    }

    public void savepoint(Path into) {
        writing(into, () -> Savepoint.write(into, job(), identity, journal));
    }

    /** Hands over all rows since the very start, those from before a restore too. */
    public void deliverTo(Sinks sinks) {
        journal.replayInto(sinks);
    }

    /** Says that the rows are safely delivered, so that another run may start afresh in the folder. */
    public void finish() {
        writing(folder.path(), () -> folder.setFinished(true));
    }

    @Override
    public void close() {
        if (job != null) {
            held.push(job);
            job = null;
        }
        while (!held.isEmpty()) {
            try {
                held.pop().close();
            } catch (Exception ignored) {
                // All that counts was written and checked before, and the rest must still be let go.
            }
        }
    }

    private void recover(boolean told) throws IOException {
        long rowsBefore = journal.rows();
        CheckpointStore.Restored restored = store.restore(setup).orElse(null);
        Path savepoint = where.savepoint();
        if (restored == null) {
            restored = savepoint == null
                    ? new CheckpointStore.Restored(
                            setup.start(), 0, setup.settings().keyGroups())
                    : Savepoint.restore(savepoint, setup, identity, journal);
        }
        job = restored.job();
        if (told) {
            listener.onRecovery(new Recovery(
                    restored.number(),
                    job.eventsRead(),
                    Math.max(0, rowsBefore - journal.rows()),
                    restored.keyGroups()));
        }
    }

    private void checkpoint(long number) {
        long startNanos = System.nanoTime();
        if (outlet != null) {
            outlet.confirm();
        }
        Job taken = job();
        long limit = taken.settings().checkpointLimitBytes();
        long size = setup.backend() == Backend.MEMORY ? taken.snapshotBytes() : 0;
        Message failure =
                size > limit ? TEXTS.message("tooLarge", number, ByteSizes.spell(size), ByteSizes.spell(limit)) : null;
        try {
            CheckpointStore.Saved saved =
                    failure == null ? store.save(number, taken) : new CheckpointStore.Saved(size, 0);
            listener.onCheckpoint(new Checkpoint(
                    number,
                    taken.clock(),
                    taken.eventsRead(),
                    saved.fullBytes(),
                    saved.writtenBytes(),
                    System.nanoTime() - startNanos,
                    failure));
        } catch (IOException e) {
            throw FileErrors.cannotWrite(folder.path(), e);
        }
    }

    private <T extends AutoCloseable> T hold(T resource) {
        held.push(resource);
        return resource;
    }

    private static void writing(Path place, FailableRunnable<IOException> work) {
        try {
            work.run();
        } catch (IOException e) {
            throw FileErrors.cannotWrite(place, e);
        }
    }
}
