package org.tideline.engine.state;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Reads what {@link StateOutput} wrote. */
public final class StateInput {
    private static final int STREAM_BUFFER_BYTES = 1 << 16;

    private final @Nullable InputStream stream;
    private final byte[] bytes;
    private int position;
    private int limit;

    public StateInput(byte[] bytes) {
        this.bytes = bytes;
        stream = null;
        limit = bytes.length;
    }

    /** It reads ahead. Any read may end in an {@link UncheckedIOException}. */
    public StateInput(InputStream stream) {
        this.stream = stream;
        bytes = new byte[STREAM_BUFFER_BYTES];
    }

    public int readByte() {
        if (position == limit) {
            refill();
        }
        return bytes[position++] & 0xFF;
    }

    public boolean readBoolean() {
        return readByte() != 0;
    }

    public long readLong() {
        long folded = 0;
        int part;
        int shift = 0;
        do {
            part = readByte();
            folded |= (part & 0x7FL) << shift;
            shift += 7;
        } while (part >= 0x80);
        return (folded >>> 1) ^ -(folded & 1);
    }

    public int readInt() {
        return Math.toIntExact(readLong());
    }

    public long readOrderedLong() {
        long unsigned = 0;
        for (int count = 0; count < Long.BYTES; count++) {
            unsigned = (unsigned << 8) | readByte();
        }
        return unsigned ^ Long.MIN_VALUE;
    }

    public String readString() {
        StringBuilder text = new StringBuilder();
        for (int unit = readByte(); unit != 0; unit = readByte()) {
            if (unit >= 0x80) {
                unit = ((unit & 0x7F) << 16) | (readByte() << 8) | readByte();
            }
            text.append((char) (unit - 1));
        }
        return text.toString();
    }

    private void refill() {
        try {
            position = 0;
            limit = stream == null ? 0 : stream.readNBytes(bytes, 0, bytes.length);
            if (limit == 0) {
                throw new EOFException();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
