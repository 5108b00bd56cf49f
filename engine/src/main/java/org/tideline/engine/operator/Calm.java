package org.tideline.engine.operator;

/**
 * The bounds within which rows only go into state: no node would send anything on to a sink, or treat a row differently
 * for the watermark or the clock at which it comes.
 *
 * @param fromTime the earliest event time of such a row
 * @param belowWatermark the watermark that ends the calm
 */
public record Calm(long fromTime, long belowWatermark) {
    public static final Calm NEVER = new Calm(Long.MAX_VALUE, Long.MIN_VALUE);
    public static final Calm ALWAYS = new Calm(Long.MIN_VALUE, Long.MAX_VALUE);

    public Calm and(Calm other) {
        return new Calm(Math.max(fromTime, other.fromTime), Math.min(belowWatermark, other.belowWatermark));
    }
}
