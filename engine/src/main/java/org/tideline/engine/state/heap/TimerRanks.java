package org.tideline.engine.state.heap;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Keys;

/** Gives each timer of a bucket a number that sorts as its time and the start of its key do. */
final class TimerRanks {
    private static final int KEY_BITS = Long.SIZE - 1 - TimerBucket.SPAN_BITS;
    private static final int LETTERS = KEY_BITS / 7;

    private final TimerList timers;
    private final long[] ranks;

    /** What all text keys start with is the start of this one. */
    private @Nullable String firstText;

    private int commonLength = Integer.MAX_VALUE;
    private long leastNumber = Long.MAX_VALUE;

    private TimerRanks(TimerList timers, long[] ranks) {
        this.timers = timers;
        this.ranks = ranks;
    }

    static void write(TimerList timers, long[] into) {
        TimerRanks ranking = new TimerRanks(timers, into);
        ranking.fetchKeys();
        for (int index = 0; index < timers.size(); index++) {
            ranking.meet(leadOf(timers.key(index)));
        }
        for (int index = 0; index < timers.size(); index++) {
            ranking.rank(index);
        }
    }

    /** A loop that does nothing else waits for many keys at once. Its result is overwritten. */
    private void fetchKeys() {
        for (int index = 0; index < timers.size(); index++) {
            ranks[index] = timers.key(index) instanceof String text ? text.length() : 0;
        }
    }

    private void meet(@Nullable Object lead) {
        if (lead instanceof String text) {
            firstText = firstText == null ? text : firstText;
            int limit = Math.min(commonLength, Math.min(firstText.length(), text.length()));
            int length = 0;
            while (length < limit && firstText.charAt(length) == text.charAt(length)) {
                length++;
            }
            commonLength = length;
        } else if (lead instanceof Long number) {
            leastNumber = Math.min(leastNumber, number);
        }
    }

    private void rank(int index) {
        Object lead = leadOf(timers.key(index));
        long ofKey = lead instanceof String text
                ? rankOf(text, commonLength)
                : lead instanceof Long number ? rankOf(number - leastNumber) : 0;
        ranks[index] = (timers.time(index) & ((1 << TimerBucket.SPAN_BITS) - 1)) << KEY_BITS | ofKey;
    }

    private static @Nullable Object leadOf(Object key) {
        return key instanceof String || key instanceof Long || key.equals(Keys.NONE) ? key : Keys.part(key, 0);
    }

    /** Seven bits for each letter, up to the first that is not ASCII. */
    private static long rankOf(String text, int from) {
        long rank = 0;
        int letters = 0;
        for (int most = Math.min(LETTERS, text.length() - from); letters < most && (rank & 0x7F) != 0x7F; letters++) {
            rank = rank << 7 | Math.min(text.charAt(from + letters), 0x7F);
        }
        return rank << (7 * (LETTERS - letters));
    }

    private static long rankOf(long aboveLeast) {
        return aboveLeast >>> KEY_BITS == 0 ? aboveLeast : (1L << KEY_BITS) - 1;
    }
}
