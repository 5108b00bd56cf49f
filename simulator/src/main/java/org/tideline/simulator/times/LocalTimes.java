package org.tideline.simulator.times;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import org.tideline.engine.text.Texts;

/** Places local times on the time line, and refuses those that daylight saving repeats or skips. For one thread. */
final class LocalTimes {
    private static final Texts TEXTS = Texts.of(LocalTimes.class);

    private final ZoneId zone;

    /** A stretch of local time throughout which one offset holds. */
    private long from = Long.MAX_VALUE;

    private long until = Long.MIN_VALUE;
    private long offsetMillis;

    LocalTimes(ZoneId zone) {
        this.zone = zone;
    }

    /** From the milliseconds that a clock in the zone has counted since it showed the start of 1970. */
    long toEpochMillis(long local) {
        if (local < from || local >= until) {
            findStretch(local);
        }
        return local - offsetMillis;
    }

    private void findStretch(long local) {
        ZoneRules rules = zone.getRules();
        LocalDateTime time = LocalDateTime.ofEpochSecond(Math.floorDiv(local, 1000), 0, ZoneOffset.UTC);
        ZoneOffsetTransition change = rules.getTransition(time);
        if (change != null) {
            throw TEXTS.error(
                    change.isGap() ? "local.skipped" : "local.repeated",
                    time.toString(),
                    zone.getId(),
                    change.getOffsetBefore().getId(),
                    change.getOffsetAfter().getId());
        }
        offsetMillis = rules.getOffset(time).getTotalSeconds() * 1000L;
        Instant instant = Instant.ofEpochMilli(local - offsetMillis);
        ZoneOffsetTransition before = rules.previousTransition(instant.plusMillis(1));
        ZoneOffsetTransition after = rules.nextTransition(instant);
        from = before == null
                ? Long.MIN_VALUE
                : Math.max(millis(before.getDateTimeBefore()), millis(before.getDateTimeAfter()));
        until = after == null
                ? Long.MAX_VALUE
                : Math.min(millis(after.getDateTimeBefore()), millis(after.getDateTimeAfter()));
    }

    static long millis(LocalDateTime time) {
        return time.toInstant(ZoneOffset.UTC).toEpochMilli();
    }
}
