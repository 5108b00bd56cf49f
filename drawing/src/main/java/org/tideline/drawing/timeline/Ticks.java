package org.tideline.drawing.timeline;

import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.tideline.drawing.shape.Scale;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.engine.time.TimeStyle;
import org.tideline.engine.time.Times;

/** Round times along an axis. */
public record Ticks(Scale scale, TimeDisplay display, long everyMillis) {
    private static final long SECOND = 1000;
    private static final long MINUTE = 60 * SECOND;
    private static final long HOUR = 60 * MINUTE;
    private static final long DAY = 24 * HOUR;
    private static final long[] ROUND_MILLIS = Stream.of(
                    LongStream.of(1, 2, 5, 10, 20, 50, 100, 200, 500),
                    LongStream.of(1, 2, 5, 10, 30).map(count -> count * SECOND),
                    LongStream.of(1, 2, 5, 10, 30).map(count -> count * MINUTE),
                    LongStream.of(1, 2, 6, 12).map(count -> count * HOUR),
                    LongStream.of(1, 2, 7, 28, 91, 365, 1826, 7305, 36_524, 182_621, 730_485)
                            .map(count -> count * DAY))
            .flatMapToLong(some -> some)
            .toArray();

    /** Ticks that are at least this many pixels apart. */
    public static Ticks along(Scale scale, TimeDisplay display, double leastPixels) {
        return new Ticks(scale, display, roundAbove(scale.valuesPerPixel() * leastPixels));
    }

    /** The shortest round duration that is at least this long. */
    public static long roundAbove(double millis) {
        return LongStream.of(ROUND_MILLIS)
                .filter(round -> round >= millis)
                .findFirst()
                .orElse(ROUND_MILLIS[ROUND_MILLIS.length - 1]);
    }

    public List<Long> times() {
        long from = (long) Math.ceil(scale.from());
        long offset = zoneOffset(from);
        return LongStream.iterate(
                        Times.nextMultiple(from + offset, everyMillis) - offset,
                        time -> time <= scale.to(),
                        time -> time + everyMillis)
                .limit(200)
                .boxed()
                .toList();
    }

    public String label(long time) {
        boolean newDay = everyMillis >= DAY || Math.floorMod(time + zoneOffset(time), DAY) == 0;
        return newDay && display.style() == TimeStyle.DATE_TIME ? display.date(time) : display.brief(time);
    }

    /** An axis's name, with the date that its first tick leaves out. */
    public String title(String name) {
        return display.style() == TimeStyle.DATE_TIME && everyMillis < DAY
                ? name + " · " + display.date(times().stream().findFirst().orElse((long) scale.from()))
                : name;
    }

    private long zoneOffset(long time) {
        return display.style() == TimeStyle.ELAPSED
                ? 0
                : SECOND
                        * display.zone()
                                .getRules()
                                .getOffset(Instant.ofEpochMilli(time))
                                .getTotalSeconds();
    }
}
