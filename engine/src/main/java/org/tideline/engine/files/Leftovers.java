package org.tideline.engine.files;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Temporary files, which go when Java exits or, after a kill, with a later run. Each has its maker's process id in its
 * name and is locked by it; the lock also speaks for a process in another container, whose id means nothing here.
 */
final class Leftovers {
    private static final long OWN_PROCESS = ProcessHandle.current().pid();

    /** Removed when Java exits. {@link File#deleteOnExit} never forgets a name, and a live run makes one each checkpoint. */
    static final Set<Path> CLAIMED = ConcurrentHashMap.newKeySet();

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> CLAIMED.forEach(Leftovers::remove)));
        } catch (IllegalStateException alreadyExiting) {
            // What is not released is swept by a later run.
        }
    }

    private Leftovers() {}

    static String newName(String prefix) {
        return prefix + OWN_PROCESS + "-"
                + Long.toHexString(ThreadLocalRandom.current().nextLong());
    }

    static void claim(Path own, FileChannel lock) {
        CLAIMED.add(own);
        try {
            lock.tryLock();
        } catch (IOException noLocksHere) {
            // Then no other process can lock it either, and so none removes it.
        }
    }

    /** Removes what is left of one that was claimed. Its lock must be closed. */
    static void release(Path own) {
        remove(own);
        CLAIMED.remove(own);
    }

    /** Removes those with this prefix that nobody holds, as far as it is allowed to. */
    static void sweep(Path folder, String prefix, UnaryOperator<Path> lockOf) {
        try (DirectoryStream<Path> found = Files.newDirectoryStream(folder, prefix + "[0-9]*-*")) {
            for (Path leftover : found) {
                String id = leftover.getFileName()
                        .toString()
                        .substring(prefix.length())
                        .split("-", 2)[0];
                if (ProcessHandle.of(NumberUtils.toLong(id, OWN_PROCESS)).isEmpty() && isFree(lockOf.apply(leftover))) {
                    remove(leftover);
                }
            }
        } catch (IOException | DirectoryIteratorException unlistable) {
            // Tidying up after others is no reason to fail this run.
        }
    }

    /** Removes a file, or a folder with all that is in it. Links are not followed. */
    static void remove(Path path) {
        try (Stream<Path> all = Files.walk(path)) {
            all.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException goneOrBusy) {
            // What is left is swept by a later run.
        }
    }

    private static boolean isFree(Path lock) {
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
            return channel.tryLock() != null;
        } catch (IOException | OverlappingFileLockException notOurs) {
            return false;
        }
    }
}
