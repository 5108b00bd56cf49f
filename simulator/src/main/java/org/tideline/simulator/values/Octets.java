package org.tideline.simulator.values;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import org.tideline.simulator.chunks.TextStream;

/**
 * A text's outline, a byte for each character, so that eight characters can be looked at in one step. All characters
 * beyond Latin-1 look alike in it.
 */
public final class Octets {
    /** From {@link #number}. */
    static final long NO_NUMBER = -1;

    private static final VarHandle EIGHT = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = ONES << 7;
    private static final long ZEROS = ONES * '0';

    private final CharsetEncoder narrowing = StandardCharsets.ISO_8859_1.newEncoder();
    private byte[] bytes = {};

    /** Eight times the same ASCII character. */
    public static long repeated(char ascii) {
        return ONES * ascii;
    }

    /** Up to eight characters as {@link #at(int, int)} gives them, if they are ASCII. */
    public static long of(char[] chars, int from, int count) {
        long octet = 0;
        for (int at = from + count - 1; at >= from; at--) {
            octet = octet << Byte.SIZE | Math.min(chars[at], 0xFF);
        }
        return octet;
    }

    public static boolean isAscii(long octet) {
        return (octet & HIGH_BITS) == 0;
    }

    void outline(char[] chars, int length) {
        if (bytes.length < chars.length + Long.BYTES) {
            bytes = new byte[chars.length + Long.BYTES];
        }
        CharBuffer text = CharBuffer.wrap(chars);
        ByteBuffer narrow = ByteBuffer.wrap(bytes);
        for (int to = 0; to < length && text.position() == to; ) {
            to = Math.min(length, to + TextStream.PIECE);
            narrowing.encode(text.limit(to), narrow, false);
        }
        for (int at = text.position(); at < length; at++) {
            bytes[at] = (byte) Math.min(chars[at], 0xFF);
        }
    }

    /** One to eight characters, the first in the lowest byte. */
    public long at(int from, int count) {
        return at(from) & (-1L >>> (-Byte.SIZE * count));
    }

    /** The first double quote, other such character or character below a bound. All three are {@link #repeated}. */
    public int findQuoteOr(long other, long below, int from) {
        for (int at = from; ; at += Long.BYTES) {
            long octet = at(at);
            // A byte turns negative only if it was below what is taken from it. Borrows spoil only later bytes.
            long found =
                    (((octet ^ ONES * '"') - ONES) | ((octet ^ other) - ONES) | (octet - below)) & ~octet & HIGH_BITS;
            if (found != 0) {
                return at + (Long.numberOfTrailingZeros(found) >> 3);
            }
        }
    }

    public int findNonDigit(int from) {
        for (int at = from; ; at += Long.BYTES) {
            long found = nonDigits(at(at) ^ ZEROS);
            if (found != 0) {
                return at + (Long.numberOfTrailingZeros(found) >> 3);
            }
        }
    }

    /** The value of one to sixteen digits without a leading zero. */
    long number(int from, int to) {
        int count = to - from;
        if (count < 1 || count > 2 * Long.BYTES || (count > 1 && bytes[from] == '0')) {
            return NO_NUMBER;
        }
        if (count <= Long.BYTES) {
            long digits = (at(from) ^ ZEROS) << (-Byte.SIZE * count);
            return nonDigits(digits) == 0 ? valueOf(digits) : NO_NUMBER;
        }
        long high = (at(from) ^ ZEROS) << (-Byte.SIZE * count);
        long low = at(to - Long.BYTES) ^ ZEROS;
        return (nonDigits(high) | nonDigits(low)) == 0 ? valueOf(high) * 100_000_000 + valueOf(low) : NO_NUMBER;
    }

    private long at(int from) {
        return (long) EIGHT.get(bytes, from);
    }

    private static long nonDigits(long digits) {
        return ((digits + ONES * (0x80 - 10)) | digits) & HIGH_BITS;
    }

    /** Neighbours join into numbers of two digits, then of four, then of eight. */
    private static long valueOf(long digits) {
        long twos = (digits * 10 + (digits >>> 8)) & 0x00FF00FF00FF00FFL;
        long fours = (twos * 100 + (twos >>> 16)) & 0x0000FFFF0000FFFFL;
        return (fours * 10_000 + (fours >>> 32)) & 0xFFFFFFFFL;
    }
}
