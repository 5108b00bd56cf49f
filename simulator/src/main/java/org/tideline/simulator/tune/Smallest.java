package org.tideline.simulator.tune;

import java.util.Optional;
import java.util.function.LongPredicate;
import org.tideline.engine.time.Durations;

/** Finds the smallest duration that is enough, where each try is a run and more is never worse. */
public final class Smallest {
    private static final long LONGEST_MILLIS = Durations.parse("365000d");

    private Smallest() {}

    /** Two tries are enough if the guess is right. Empty if no duration is enough. */
    public static Optional<Long> above(long tooLittle, long guess, LongPredicate isEnough) {
        long losing = tooLittle;
        long enough = Math.max(tooLittle + 1, Math.min(LONGEST_MILLIS, guess));
        while (!isEnough.test(enough)) {
            if (enough >= LONGEST_MILLIS) {
                return Optional.empty();
            }
            losing = enough;
            enough = Math.min(LONGEST_MILLIS, enough * 16 + 1);
        }
        for (long tried = enough - 1; tried > losing; tried = losing + (enough - losing) / 2) {
            if (isEnough.test(tried)) {
                enough = tried;
            } else {
                losing = tried;
            }
        }
        return Optional.of(enough);
    }
}
