package org.tideline.engine.checkpoint;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.tideline.engine.text.Texts;

/** A folder of checkpoints, held by one run at a time. Only files whose names end in {@code .tideline} are touched. */
final class CheckpointFolder implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(CheckpointFolder.class);

    private final Path path;
    private final FileChannel lock;

    CheckpointFolder(Path folder) throws IOException {
        path = Files.createDirectories(folder).toAbsolutePath();
        lock = FileChannel.open(path.resolve("lock.tideline"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (!tryLock()) {
            lock.close();
            throw new ResumeRefused(TEXTS.message("inUse", folder.toString()));
        }
    }

    static Path journalIn(Path folder) {
        return folder.resolve("rows.tideline");
    }

    Path path() {
        return path;
    }

    /** A run that starts afresh must not wipe out what another still needs. */
    void requireNothingToResume() throws IOException {
        if (!Files.exists(finishedMark()) && !CheckpointFile.listIn(path).isEmpty()) {
            throw new ResumeRefused(TEXTS.message("unfinished", path.toString()));
        }
    }

    void setFinished(boolean finished) throws IOException {
        if (finished) {
            Files.write(finishedMark(), new byte[0]);
        } else {
            Files.deleteIfExists(finishedMark());
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private Path finishedMark() {
        return path.resolve("finished.tideline");
    }

    private boolean tryLock() throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }
}
