package org.tideline.engine.state.heap;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Keys;
import org.tideline.engine.state.Timer;

/**
 * Sorts the timers of one bucket. Each gets a number that sorts as its time and the start of its key do, so that only
 * ties have to follow references.
 */
final class TimerSort {
    private static final int KEY_BITS = Long.SIZE - 1 - TimerBucket.SPAN_BITS;
    private static final int LETTERS = KEY_BITS / 7;

    private Timer[] timers;
    private long[] ranks;

    private TimerSort(Timer[] timers) {
        this.timers = timers;
        ranks = new long[timers.length];
    }

    /** Without repeats. The array that is given is used up. */
    static Timer[] sorted(Timer[] timers) {
        if (timers.length < 2) {
            return timers;
        }
        TimerSort sort = new TimerSort(timers);
        sort.rank();
        sort.mergeSort();
        return sort.distinct();
    }

    private void rank() {
        // A loop that does nothing else waits for many keys at once. Its result is overwritten below.
        for (int index = 0; index < timers.length; index++) {
            ranks[index] = timers[index].key() instanceof String text ? text.length() : 0;
        }
        int common = Integer.MAX_VALUE;
        long least = Long.MAX_VALUE;
        String first = null;
        for (Timer timer : timers) {
            Object lead = leadOf(timer);
            if (lead instanceof String text) {
                first = first == null ? text : first;
                common = commonLength(first, text, common);
            } else if (lead instanceof Long number) {
                least = Math.min(least, number);
            }
        }
        for (int index = 0; index < timers.length; index++) {
            Object lead = leadOf(timers[index]);
            long ofKey = lead instanceof String text
                    ? rankOf(text, common)
                    : lead instanceof Long number ? rankOf(number - least) : 0;
            ranks[index] = (timers[index].time() & ((1 << TimerBucket.SPAN_BITS) - 1)) << KEY_BITS | ofKey;
        }
    }

    private static @Nullable Object leadOf(Timer timer) {
        Object key = timer.key();
        return key instanceof String || key.equals(Keys.NONE) ? key : Keys.part(key, 0);
    }

    private static int commonLength(String left, String right, int most) {
        int length = 0;
        int limit = Math.min(most, Math.min(left.length(), right.length()));
        while (length < limit && left.charAt(length) == right.charAt(length)) {
            length++;
        }
        return length;
    }

    /** Seven bits for each letter, up to the first that is not ASCII. */
    private static long rankOf(String text, int from) {
        long rank = 0;
        boolean ended = false;
        for (int at = from; at < from + LETTERS; at++) {
            int letter = ended || at >= text.length() ? 0 : Math.min(text.charAt(at), 0x7F);
            ended |= letter == 0x7F;
            rank = rank << 7 | letter;
        }
        return rank;
    }

    private static long rankOf(long aboveLeast) {
        return aboveLeast >>> KEY_BITS == 0 ? aboveLeast : (1L << KEY_BITS) - 1;
    }

    private void mergeSort() {
        int size = timers.length;
        int ordered = 1;
        while (ordered < size && !isBefore(ordered, ordered - 1)) {
            ordered++;
        }
        if (ordered == size) {
            return;
        }
        Timer[] otherTimers = new Timer[size];
        long[] otherRanks = new long[size];
        for (int width = 1; width < size; width *= 2) {
            for (int from = 0; from < size; from += 2 * width) {
                merge(from, Math.min(size, from + width), Math.min(size, from + 2 * width), otherTimers, otherRanks);
            }
            Timer[] spentTimers = timers;
            long[] spentRanks = ranks;
            timers = otherTimers;
            ranks = otherRanks;
            otherTimers = spentTimers;
            otherRanks = spentRanks;
        }
    }

    private void merge(int from, int middle, int end, Timer[] intoTimers, long[] intoRanks) {
        int left = from;
        int right = middle;
        for (int to = from; to < end; to++) {
            int taken = left == middle || (right < end && isBefore(right, left)) ? right++ : left++;
            intoTimers[to] = timers[taken];
            intoRanks[to] = ranks[taken];
        }
    }

    private boolean isBefore(int one, int other) {
        return ranks[one] == ranks[other] ? timers[one].compareTo(timers[other]) < 0 : ranks[one] < ranks[other];
    }

    private Timer[] distinct() {
        int kept = 1;
        for (int index = 1; index < timers.length; index++) {
            if (ranks[index] != ranks[index - 1] || !timers[index].equals(timers[kept - 1])) {
                timers[kept++] = timers[index];
            }
        }
        return kept == timers.length ? timers : Arrays.copyOf(timers, kept);
    }
}
