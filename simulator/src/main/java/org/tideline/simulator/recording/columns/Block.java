package org.tideline.simulator.recording.columns;

/** A full stretch of a column, as distances from its least value in as few bits as the largest needs. */
final class Block {
    private static final long[] NO_BITS = {};
    private static final int OVERHEAD_BYTES = 64;

    final long least;
    final long most;
    private final int width;
    private final long[] bits;

    Block(long[] values) {
        long low = Long.MAX_VALUE;
        long high = Long.MIN_VALUE;
        for (long value : values) {
            low = Math.min(low, value);
            high = Math.max(high, value);
        }
        least = low;
        most = high;
        width = Long.SIZE - Long.numberOfLeadingZeros(high - low);
        bits = width == 0 ? NO_BITS : pack(values);
    }

    long get(int index) {
        if (width == 0) {
            return least;
        }
        int bit = index * width;
        int shift = bit & 63;
        long distance = bits[bit >>> 6] >>> shift;
        if (shift + width > Long.SIZE) {
            distance |= bits[(bit >>> 6) + 1] << -shift;
        }
        return least + (distance & (-1L >>> -width));
    }

    int bytes() {
        return OVERHEAD_BYTES + bits.length * Long.BYTES;
    }

    private long[] pack(long[] values) {
        long[] packed = new long[values.length * width / Long.SIZE];
        for (int index = 0, bit = 0; index < values.length; index++, bit += width) {
            long distance = values[index] - least;
            int shift = bit & 63;
            packed[bit >>> 6] |= distance << shift;
            if (shift + width > Long.SIZE) {
                packed[(bit >>> 6) + 1] = distance >>> -shift;
            }
        }
        return packed;
    }
}
