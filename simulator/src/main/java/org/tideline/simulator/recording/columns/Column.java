package org.tideline.simulator.recording.columns;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/** Numbers that are only ever appended. Neighbours tend to be close, so full blocks are packed. */
public final class Column {
    private static final int BLOCK_BITS = 10;
    private static final int BLOCK_SIZE = 1 << BLOCK_BITS;

    private final Budget budget;
    private Block[] blocks = {};
    private long[] open = new long[4];
    private int size;

    public Column(Budget budget) {
        this.budget = budget;
    }

    public void add(long value) {
        int offset = size & (BLOCK_SIZE - 1);
        if (offset == open.length) {
            budget.spend((long) offset * Long.BYTES);
            open = Arrays.copyOf(open, offset * 2);
        }
        open[offset] = value;
        if (offset == BLOCK_SIZE - 1) {
            pack();
        }
        size++;
    }

    public int size() {
        return size;
    }

    public long get(int index) {
        int block = index >>> BLOCK_BITS;
        int offset = index & (BLOCK_SIZE - 1);
        return block < size >>> BLOCK_BITS ? blocks[block].get(offset) : open[offset];
    }

    public int getInt(int index) {
        return (int) get(index);
    }

    /** In an ascending column, how many values are at most this. */
    public int countUpTo(long value) {
        return Range.upTo(size).countWhile(index -> get(index) <= value);
    }

    /** In an ascending column, where this value stands. */
    public Range rangeOf(long value) {
        return new Range(countUpTo(value - 1), countUpTo(value));
    }

    /** In an ascending column, whether this value is there. */
    public boolean holds(long value) {
        int count = countUpTo(value);
        return count > 0 && get(count - 1) == value;
    }

    /**
     * Visits the places in {@code among} whose values are from {@code least} to {@code most}. If that would mean
     * looking at more than {@code effort} values, it looks at an even sample.
     *
     * @return how many values each one visited stands for: 1 if none was left out
     */
    public int visitBetween(long least, long most, Range among, int effort, IntConsumer visitor) {
        List<Range> candidates = new ArrayList<>();
        int count = 0;
        for (int block = among.from() >>> BLOCK_BITS; (long) block << BLOCK_BITS < among.to(); block++) {
            if (block == size >>> BLOCK_BITS || (blocks[block].most >= least && blocks[block].least <= most)) {
                Range part = new Range(
                        Math.max(among.from(), block << BLOCK_BITS), Math.min(among.to(), (block + 1) << BLOCK_BITS));
                candidates.add(part);
                count += part.size();
            }
        }
        // An odd stride does not fall in step with keys that take turns.
        int stride = count <= effort ? 1 : (count / effort + 1) | 1;
        for (Range part : candidates) {
            for (int index = part.from() + Math.floorMod(-part.from(), stride); index < part.to(); index += stride) {
                long value = get(index);
                if (value >= least && value <= most) {
                    visitor.accept(index);
                }
            }
        }
        return stride;
    }

    private void pack() {
        int block = size >>> BLOCK_BITS;
        if (block == blocks.length) {
            blocks = Arrays.copyOf(blocks, Math.max(4, block * 2));
        }
        blocks[block] = new Block(open);
        budget.spend(blocks[block].bytes());
    }
}
