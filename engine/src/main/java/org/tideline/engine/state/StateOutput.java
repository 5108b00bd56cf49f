package org.tideline.engine.state;

import java.util.Arrays;

/** A growing buffer that state is serialised into. {@link StateInput} reads it back. */
public final class StateOutput {
    private byte[] bytes = new byte[64];
    private int size;

    public void writeByte(int value) {
        if (size == bytes.length) {
            bytes = Arrays.copyOf(bytes, size + (size >> 1));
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

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(bytes, size);
    }
}
