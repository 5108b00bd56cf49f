package org.tideline.simulator.times;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;

/** Spells times as ISO 8601 with an offset, many times as fast as a DateTimeFormatter. For one thread. */
public final class IsoTimes {
    /** In bytes, with a year of nine digits and an offset in seconds. */
    public static final int LONGEST = 40;

    private static final int MILLIS_A_DAY = 86_400_000;

    private final ZoneRules rules;
    private final byte[] scratch = new byte[LONGEST];

    /** From this time until before the next, the date and the offset stay as they are. */
    private long since;

    private long until;
    private long midnight;
    private byte[] date = {};
    private byte[] offset = {};

    public IsoTimes(ZoneId zone) {
        rules = zone.getRules();
    }

    public String spell(long time) {
        return new String(scratch, 0, write(time, scratch, 0), StandardCharsets.US_ASCII);
    }

    /** Writes ASCII, and says where it ends. */
    public int write(long time, byte[] into, int from) {
        if (time < since || time >= until) {
            moveTo(time);
        }
        int seconds = (int) (time - midnight) / 1000;
        int millis = (int) (time - midnight) % 1000;
        int at = put(date, into, from);
        at = putPair('T', seconds / 3600, into, at);
        at = putPair(':', seconds / 60 % 60, into, at);
        at = putPair(':', seconds % 60, into, at);
        if (millis != 0) {
            at = putPair('.', millis / 10, into, at);
            into[at++] = (byte) ('0' + millis % 10);
        }
        return put(offset, into, at);
    }

    private void moveTo(long time) {
        Instant instant = Instant.ofEpochMilli(time);
        ZoneOffset now = rules.getOffset(instant);
        long local = time + now.getTotalSeconds() * 1000L;
        midnight = time - Math.floorMod(local, MILLIS_A_DAY);
        date = ascii(LocalDate.ofEpochDay(Math.floorDiv(local, MILLIS_A_DAY)).toString());
        offset = ascii(now.getId());
        ZoneOffsetTransition before = rules.previousTransition(instant.plusMillis(1));
        ZoneOffsetTransition after = rules.nextTransition(instant);
        since = Math.max(midnight, before == null ? Long.MIN_VALUE : before.toEpochSecond() * 1000);
        until = Math.min(midnight + MILLIS_A_DAY, after == null ? Long.MAX_VALUE : after.toEpochSecond() * 1000);
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    private static int put(byte[] text, byte[] into, int at) {
        System.arraycopy(text, 0, into, at, text.length);
        return at + text.length;
    }

    private static int putPair(char lead, int value, byte[] into, int at) {
        into[at] = (byte) lead;
        into[at + 1] = (byte) ('0' + value / 10);
        into[at + 2] = (byte) ('0' + value % 10);
        return at + 3;
    }
}
