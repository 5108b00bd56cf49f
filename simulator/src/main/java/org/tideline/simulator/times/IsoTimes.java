package org.tideline.simulator.times;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRules;
import org.jspecify.annotations.Nullable;

/** Spells times as ISO 8601 with an offset. Windows repeat their bounds row after row, so spellings are kept. */
public final class IsoTimes {
    private static final int SLOT_BITS = 8;
    private static final int MILLIS_A_DAY = 86_400_000;

    private final ZoneRules rules;
    private final long[] times = new long[1 << SLOT_BITS];
    private final @Nullable String[] spellings = new String[1 << SLOT_BITS];
    private final StringBuilder text = new StringBuilder();
    private long day = Long.MIN_VALUE;
    private String date = "";

    public IsoTimes(ZoneId zone) {
        rules = zone.getRules();
    }

    public String spell(long time) {
        int slot = (int) ((time * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
        String spelling = spellings[slot];
        if (spelling == null || times[slot] != time) {
            spelling = spellAnew(time);
            spellings[slot] = spelling;
            times[slot] = time;
        }
        return spelling;
    }

    /** Several times as fast as a DateTimeFormatter, which counts when each row has a time of its own. */
    private String spellAnew(long time) {
        ZoneOffset offset = rules.getOffset(Instant.ofEpochMilli(time));
        long local = time + offset.getTotalSeconds() * 1000L;
        if (Math.floorDiv(local, MILLIS_A_DAY) != day) {
            day = Math.floorDiv(local, MILLIS_A_DAY);
            date = LocalDate.ofEpochDay(day).toString();
        }
        int millis = Math.floorMod(local, MILLIS_A_DAY);
        text.setLength(0);
        text.append(date);
        appendPair('T', millis / 3_600_000);
        appendPair(':', millis / 60_000 % 60);
        appendPair(':', millis / 1000 % 60);
        if (millis % 1000 != 0) {
            appendPair('.', millis % 1000 / 10);
            text.append(millis % 10);
        }
        return text.append(offset.getId()).toString();
    }

    private void appendPair(char lead, int value) {
        text.append(lead).append((char) ('0' + value / 10)).append((char) ('0' + value % 10));
    }
}
