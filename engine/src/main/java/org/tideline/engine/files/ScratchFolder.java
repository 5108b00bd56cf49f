package org.tideline.engine.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.tideline.engine.text.FileErrors;

/** A private temporary folder. It goes when it is closed, when Java exits or, after a kill, when the next is made. */
public final class ScratchFolder implements AutoCloseable {
    private static final String PREFIX = "tideline-scratch-";
    private static final String LOCK = "in-use";

    private final Path path;
    private final FileChannel lock;

    public ScratchFolder() {
        Path parent = Path.of(System.getProperty("java.io.tmpdir"));
        Leftovers.sweep(parent, PREFIX, folder -> folder.resolve(LOCK));
        try {
            path = Files.createTempDirectory(parent, Leftovers.newName(PREFIX));
            lock = FileChannel.open(path.resolve(LOCK), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw FileErrors.cannotWrite(parent, e);
        }
        Leftovers.claim(path, lock);
    }

    /** Whether this is the folder of one, by its name. Another process may have made it. */
    public static boolean isOne(Path folder) {
        return folder.toFile().getName().startsWith(PREFIX);
    }

    public Path path() {
        return path;
    }

    /** Removes one file or folder in it. */
    public void remove(String name) {
        Leftovers.remove(path.resolve(name));
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException nothingWritten) {
            // The folder must go all the same.
        }
        Leftovers.release(path);
    }
}
