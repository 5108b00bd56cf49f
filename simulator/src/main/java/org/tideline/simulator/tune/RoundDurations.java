package org.tideline.simulator.tune;

import java.util.Arrays;
import org.tideline.engine.time.Times;

/** The durations that people choose. */
public final class RoundDurations {
    private static final long DAY = 86_400_000;
    private static final long[] ROUND = {
        0,
        1,
        2,
        5,
        10,
        20,
        50,
        100,
        200,
        500,
        1000,
        2000,
        5000,
        10_000,
        20_000,
        30_000,
        60_000,
        120_000,
        300_000,
        600_000,
        900_000,
        1_800_000,
        3_600_000,
        7_200_000,
        10_800_000,
        21_600_000,
        43_200_000,
        DAY
    };

    private RoundDurations() {}

    /** Beyond a day, whole days. */
    public static long atLeast(long millis) {
        return Arrays.stream(ROUND)
                .filter(round -> round >= millis)
                .findFirst()
                .orElseGet(() -> Times.nextMultiple(millis, DAY));
    }
}
