package org.tideline.simulator.bytes;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/** A file's bytes, unpacked if it is gzip, whatever its name. */
public final class UnpackedFile extends FilterInputStream {
    private static final int BUFFER_BYTES = 1 << 16;

    private final FileChannel channel;
    private final long size;
    private boolean exhausted;

    private UnpackedFile(FileChannel channel) throws IOException {
        super(unpacked(channel));
        this.channel = channel;
        size = channel.size();
    }

    public static UnpackedFile open(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file);
        try {
            return new UnpackedFile(channel);
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    public static boolean isPacked(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            return isPacked(channel);
        }
    }

    @Override
    public int read(byte[] into, int offset, int most) throws IOException {
        int count = in.read(into, offset, most);
        exhausted = count < 0;
        return count;
    }

    /** Whether a read into an array has met the end. */
    public boolean isExhausted() {
        return exhausted;
    }

    /** The share of the file that has been read, from 0 to 1. */
    public double progress() {
        try {
            return size == 0 ? 1 : Math.min(1, (double) channel.position() / size);
        } catch (IOException closed) {
            return 1;
        }
    }

    private static InputStream unpacked(FileChannel channel) throws IOException {
        InputStream bytes = Channels.newInputStream(channel);
        return isPacked(channel) ? new GZIPInputStream(bytes, BUFFER_BYTES) : bytes;
    }

    private static boolean isPacked(FileChannel channel) throws IOException {
        ByteBuffer start = ByteBuffer.allocate(Character.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        channel.read(start, 0);
        return start.getChar(0) == GZIPInputStream.GZIP_MAGIC;
    }
}
