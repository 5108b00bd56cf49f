package org.tideline.engine.checkpoint;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.tideline.engine.files.PendingFile;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Texts;

/** A folder with one checkpoint that needs no other and suits every backend, and the rows that sinks had got by then. */
final class Savepoint {
    private static final Texts TEXTS = Texts.of(Savepoint.class);

    private Savepoint() {}

    static void write(Path folder, Job job, JobIdentity identity, Journal journal) throws IOException {
        try (CheckpointFolder held = new CheckpointFolder(folder)) {
            requireNoneIn(held.path());
            Journal.Mark rows = journal.mark();
            try (PendingFile copy = new PendingFile(CheckpointFolder.journalIn(held.path()))) {
                Files.copy(journal.file(), copy.stream());
                copy.sync();
                copy.commit();
            }
            new CheckpointFile(
                            CheckpointFile.pathIn(held.path(), 0),
                            0,
                            job.settings().keyGroups(),
                            identity,
                            rows,
                            List.of())
                    .write(job, true);
        }
    }

    static void requireNoneIn(Path folder) throws IOException {
        if (Files.isDirectory(folder) && !CheckpointFile.listIn(folder).isEmpty()) {
            throw new ResumeRefused(TEXTS.message("savepoint.taken", folder.toString()));
        }
    }

    /** Fills the journal from the savepoint and starts a job from it. The savepoint is only read. */
    static CheckpointStore.Restored restore(Path folder, JobSetup setup, JobIdentity identity, Journal journal)
            throws IOException {
        List<Path> found = Files.isDirectory(folder) ? CheckpointFile.listIn(folder.toAbsolutePath()) : List.of();
        if (found.isEmpty()) {
            throw new ResumeRefused(TEXTS.message("savepoint.missing", folder.toString()));
        }
        Path rows = CheckpointFolder.journalIn(folder);
        CheckpointFile savepoint = CheckpointFile.readIfSound(found.get(0), rows, damage -> {
                    throw new DataException(damage);
                })
                .orElseThrow();
        savepoint.requireSuits(identity, setup.settings().keyGroups());
        try (OutputStream copy = Files.newOutputStream(journal.file())) {
            Files.copy(rows, copy);
        }
        journal.rewind(savepoint.rows());
        return new CheckpointStore.Restored(savepoint.resume(setup), savepoint.number(), savepoint.keyGroups());
    }
}
