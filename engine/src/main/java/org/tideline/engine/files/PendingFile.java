package org.tideline.engine.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.function.UnaryOperator;
import org.tideline.engine.text.Texts;

/** A file that is written beside its target and takes its place only when complete. */
public final class PendingFile implements AutoCloseable {
    private static final String DRAFT_PREFIX = ".tideline-";

    private final Path target;
    private final Path draft;
    private final FileChannel channel;
    private boolean revealed;

    public PendingFile(Path file) throws IOException {
        // Through a link, the file that it leads to is the one to replace.
        target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new FileSystemException(
                    file.toString(), null, Texts.of(PendingFile.class).text("notAFile"));
        }
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        Leftovers.sweep(requireNonNull(target.getParent()), DRAFT_PREFIX, UnaryOperator.identity());
        draft = target.resolveSibling(Leftovers.newName(DRAFT_PREFIX) + ".part");
        channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        Leftovers.claim(draft, channel);
        try {
            PosixFileAttributeView earlier = Files.getFileAttributeView(target, PosixFileAttributeView.class);
            if (earlier != null && Files.exists(target)) {
                Files.setPosixFilePermissions(draft, earlier.readAttributes().permissions());
            }
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /** Unbuffered. Flush whatever wraps it before the commit. */
    public OutputStream stream() {
        return Channels.newOutputStream(channel);
    }

    /** Waits until what was written is on the disk, for a file that could not be made again. */
    public void sync() throws IOException {
        channel.force(false);
    }

    /** Puts the file in place unfinished, for others to read as it grows. Closing then keeps it. */
    public void reveal() throws IOException {
        if (!revealed) {
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            revealed = true;
        }
    }

    public void commit() throws IOException {
        channel.close();
        reveal();
    }

    /** Discards the draft, unless it was committed. */
    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            Leftovers.release(draft);
        }
    }
}
