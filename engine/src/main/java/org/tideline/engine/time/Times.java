package org.tideline.engine.time;

/** The special values and the range of times, which are epoch milliseconds everywhere. */
public final class Times {
    /** The watermark before any has been sent. */
    public static final long NO_WATERMARK = Long.MIN_VALUE;

    /** The watermark that ends a bounded stream. */
    public static final long FINAL_WATERMARK = Long.MAX_VALUE;

    /** The time of something that is not going to happen. */
    public static final long NEVER = Long.MAX_VALUE;

    private static final long START_OF_YEAR_0 = -62_167_219_200_000L;
    private static final long END_OF_YEAR_9999 = 253_402_300_799_999L;

    private Times() {}

    /** Whether an event may have this time. The range keeps all window arithmetic far from overflow. */
    public static boolean isInRange(long time) {
        return time >= START_OF_YEAR_0 && time <= END_OF_YEAR_9999;
    }

    /** The first multiple of {@code period} at or after {@code time}. */
    public static long nextMultiple(long time, long period) {
        return time + Math.floorMod(-time, period);
    }
}
