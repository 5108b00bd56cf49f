package org.tideline.simulator.file;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bytes of a growing file. It waits at the end, and ends only when the file has been truncated or replaced. */
final class Tail extends InputStream {
    private static final long LOOK_EVERY_MILLIS = 20;
    private static final int BYTES_REMEMBERED = 64;

    private final Path path;
    private final @Nullable Object identity;
    private final FileChannel channel;
    private byte[] lastBytes = {};
    private long position;
    private boolean patient = true;
    private boolean truncated;

    Tail(Path path) throws IOException {
        this.path = path;
        identity = identityOf(path);
        channel = FileChannel.open(path);
    }

    /** Without patience it ends at the file's present end. */
    void setPatient(boolean waits) {
        patient = waits;
    }

    boolean wasTruncated() {
        return truncated;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int most) throws IOException {
        for (boolean replaced = false; ; ) {
            int count = channel.read(ByteBuffer.wrap(into, offset, most), position);
            truncated = !stillHoldsLastBytes();
            if (count > 0 && !truncated) {
                position += count;
                lastBytes = Arrays.copyOfRange(into, offset + Math.max(0, count - BYTES_REMEMBERED), offset + count);
                return count;
            }
            if (truncated || replaced || !patient) {
                return -1;
            }
            // What was written just before the replacement is read in one more round.
            replaced = isReplaced();
            pause();
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    /** The size alone would miss a file that was emptied and has grown past the old end since the last look. */
    private boolean stillHoldsLastBytes() throws IOException {
        ByteBuffer now = ByteBuffer.allocate(lastBytes.length);
        channel.read(now, position - lastBytes.length);
        return !now.hasRemaining() && Arrays.equals(now.array(), lastBytes);
    }

    /** Its writer may go on with the old file for a while after a new, empty one has been made. */
    private boolean isReplaced() throws IOException {
        try {
            return !Objects.equals(identityOf(path), identity) && Files.size(path) > 0;
        } catch (NoSuchFileException notYetMadeAgain) {
            return false;
        }
    }

    private static Object identityOf(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        return requireNonNullElse(attributes.fileKey(), attributes.creationTime());
    }

    private static void pause() throws InterruptedIOException {
        try {
            Thread.sleep(LOOK_EVERY_MILLIS);
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }
}
