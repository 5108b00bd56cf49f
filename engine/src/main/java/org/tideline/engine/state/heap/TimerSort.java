package org.tideline.engine.state.heap;

import java.util.Arrays;
import java.util.Set;
import org.tideline.engine.state.Timer;

/** Sorts the timers of one bucket by the digits of their {@link TimerRanks}, so that only ties look at keys. */
final class TimerSort {
    private static final int FEW = 12;
    private static final int MOST_DIGIT_BITS = 12;

    private TimerList timers = new TimerList();
    private final long[] ranks;

    /** For each rank, the place of its timer in the list. */
    private final int[] places;

    private final long[] spareRanks;
    private final int[] sparePlaces;

    /** The starts and ends of the ranges that are still to be spread. */
    private int[] ranges = new int[16];

    private int rangesEnd;

    TimerSort(int capacity) {
        ranks = new long[capacity];
        places = new int[capacity];
        spareRanks = new long[capacity];
        sparePlaces = new int[capacity];
    }

    int capacity() {
        return ranks.length;
    }

    /** Adds them to the result in order, without repeats. */
    void sort(TimerList unsorted, Set<Timer> deleted, TimerList result) {
        timers = unsorted;
        TimerRanks.write(timers, ranks);
        for (int place = 0; place < timers.size(); place++) {
            places[place] = place;
        }
        note(0, timers.size());
        while (rangesEnd > 0) {
            rangesEnd -= 2;
            spread(ranges[rangesEnd], ranges[rangesEnd + 1]);
        }
        for (int index = 1; index < timers.size(); index++) {
            sink(index);
        }
        result.reserve(timers.size());
        for (int index = 0; index < timers.size(); index++) {
            keep(index, deleted, result);
        }
    }

    private void note(int from, int to) {
        if (to - from > FEW) {
            ranges = rangesEnd < ranges.length ? ranges : Arrays.copyOf(ranges, 2 * rangesEnd);
            ranges[rangesEnd++] = from;
            ranges[rangesEnd++] = to;
        }
    }

    /** Orders a range by the first digit in which its ranks differ. */
    private void spread(int from, int to) {
        long differing = differingBits(from, to);
        if (differing == 0) {
            sortTies(from, to);
            return;
        }
        int bits = Math.min(MOST_DIGIT_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(to - from));
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(differing) - bits);
        int[] starts = countDigits(from, to, shift, new int[1 << bits]);
        turnIntoStarts(starts, from);
        scatter(from, to, shift, starts);
    }

    private long differingBits(int from, int to) {
        long differing = 0;
        for (int index = from; index < to; index++) {
            differing |= ranks[index] ^ ranks[from];
        }
        return differing;
    }

    private int[] countDigits(int from, int to, int shift, int[] counts) {
        for (int index = from; index < to; index++) {
            counts[(int) (ranks[index] >>> shift) & (counts.length - 1)]++;
        }
        return counts;
    }

    private void turnIntoStarts(int[] counts, int from) {
        for (int digit = 0, start = from; digit < counts.length; digit++) {
            int end = start + counts[digit];
            counts[digit] = start;
            note(start, end);
            start = end;
        }
    }

    private void scatter(int from, int to, int shift, int[] starts) {
        for (int index = from; index < to; index++) {
            int target = starts[(int) (ranks[index] >>> shift) & (starts.length - 1)]++;
            spareRanks[target] = ranks[index];
            sparePlaces[target] = places[index];
        }
        System.arraycopy(spareRanks, from, ranks, from, to - from);
        System.arraycopy(sparePlaces, from, places, from, to - from);
    }

    private void sortTies(int from, int to) {
        Integer[] tied = new Integer[to - from];
        Arrays.setAll(tied, index -> places[from + index]);
        Arrays.sort(tied, this::compare);
        for (int index = from; index < to; index++) {
            places[index] = tied[index - from];
        }
    }

    /** Moves one before the few that should follow it. */
    private void sink(int index) {
        long rank = ranks[index];
        int place = places[index];
        int gap = index;
        while (gap > 0 && (ranks[gap - 1] > rank || (ranks[gap - 1] == rank && compare(places[gap - 1], place) > 0))) {
            ranks[gap] = ranks[gap - 1];
            places[gap] = places[gap - 1];
            gap--;
        }
        ranks[gap] = rank;
        places[gap] = place;
    }

    private void keep(int index, Set<Timer> deleted, TimerList result) {
        boolean repeat =
                index > 0 && ranks[index] == ranks[index - 1] && compare(places[index - 1], places[index]) == 0;
        if (!repeat && (deleted.isEmpty() || !deleted.contains(timers.get(places[index])))) {
            result.add(timers, places[index]);
        }
    }

    private int compare(int one, int other) {
        return timers.get(one).compareTo(timers.get(other));
    }
}
