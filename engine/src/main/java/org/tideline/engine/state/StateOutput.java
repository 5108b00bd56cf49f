package org.tideline.engine.state;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What state is serialised into: a growing buffer, or a stream behind one. {@link StateInput} reads it back. */
public final class StateOutput {
    private static final int STREAM_BUFFER_BYTES = 1 << 16;

    private final @Nullable OutputStream stream;
    private byte[] bytes;
    private int size;
    private long flushed;

    public StateOutput() {
        stream = null;
        bytes = new byte[64];
    }

    /** Any write may then end in an {@link UncheckedIOException}. */
    public StateOutput(OutputStream stream) {
        this.stream = stream;
        bytes = new byte[STREAM_BUFFER_BYTES];
    }

    public void writeByte(int value) {
        if (size == bytes.length) {
            makeRoom();
        }
        bytes[size++] = (byte) value;
    }

    public void writeBoolean(boolean value) {
        writeByte(value ? 1 : 0);
    }

    /** One to ten bytes: the nearer to zero, the fewer. */
    public void writeLong(long value) {
        long rest = (value << 1) ^ (value >> 63);
        while ((rest & ~0x7FL) != 0) {
            writeByte((int) rest | 0x80);
            rest >>>= 7;
        }
        writeByte((int) rest);
    }

    /** Eight bytes that sort as the numbers do. */
    public void writeOrderedLong(long value) {
        long unsigned = value ^ Long.MIN_VALUE;
        for (int shift = 56; shift >= 0; shift -= 8) {
            writeByte((int) (unsigned >>> shift));
        }
    }

    /** Bytes that sort as {@link String#compareTo} does, which UTF-8 does not. ASCII takes one byte a character. */
    public void writeString(String value) {
        for (int index = 0; index < value.length(); index++) {
            int unit = value.charAt(index) + 1;
            if (unit >= 0x80) {
                writeByte(0x80 | (unit >> 16));
                writeByte(unit >> 8);
            }
            writeByte(unit);
        }
        writeByte(0);
    }

    public long size() {
        return flushed + size;
    }

    public void flush() throws IOException {
        requireNonNull(stream).write(bytes, 0, size);
        flushed += size;
        size = 0;
    }

    /** Forgets what has not been flushed. */
    public void clear() {
        size = 0;
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(bytes, size);
    }

    private void makeRoom() {
        if (stream == null) {
            bytes = Arrays.copyOf(bytes, size + (size >> 1));
            return;
        }
        try {
            flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
