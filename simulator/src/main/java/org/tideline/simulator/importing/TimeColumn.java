package org.tideline.simulator.importing;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tideline.engine.data.Row;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.times.TimeReader;
import org.tideline.simulator.times.TimeSpelling;
import org.tideline.simulator.times.TypedTimes;

/** A field, or a date and a time side by side, whose first values read as times. */
final class TimeColumn {
    static final String ARRIVAL_WORDS = "arriv|receiv|ingest|updated|processed|logged|server|append|inserted|到达|接收|入库";
    private static final String TIME_WORDS = "time|date|\\bts\\b|\\bat$|^t$|arrival|时间|日期";
    private static final double MOST = 0.9;
    private static final String DATE = "\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4}";
    private static final String TIME_OF_DAY = "\\d\\d?:\\d\\d.*";
    private static final String LOG_OFFSET = "[-+]\\d{4}]";
    /** Seconds, or a finer unit, from 1990 to 2065. */
    private static final String EPOCH = "([6-9]\\d{8}|[12]\\d{9})(\\d{3}){0,3}(\\.\\d+)?";

    final List<String> fields;
    /** {@link Row#NO_TIME} where a value does not read. */
    private final long[] times;

    private TimeColumn(List<String> fields, long[] times) {
        this.fields = fields;
        this.times = times;
    }

    static List<TimeColumn> allIn(FileSample sample, ZoneId zone) {
        List<String> names = sample.fields();
        List<TimeColumn> found = new ArrayList<>();
        for (int index = 0; index < names.size(); index++) {
            String name = names.get(index);
            List<String> texts = sample.texts(name);
            List<String> next = index + 1 < names.size() ? sample.texts(names.get(index + 1)) : List.of();
            if ((mostly(texts, matching(DATE)) && mostly(next, matching(TIME_OF_DAY)))
                    || (mostly(texts, text -> text.startsWith("[")) && mostly(next, matching(LOG_OFFSET)))) {
                List<String> joined = IntStream.range(0, texts.size())
                        .mapToObj(row -> texts.get(row) + " " + next.get(row))
                        .toList();
                found.add(read(List.of(name, names.get(++index)), joined, zone));
            } else if (mostly(texts, matching(EPOCH))
                    || mostly(texts, TypedTimes::looksLikeTime)
                    || (FileSample.isNamed(name, TIME_WORDS) && mostly(texts, matching("-?[\\d.]+ ?(ms|s|min|h)?")))) {
                found.add(read(List.of(name), texts, zone));
            }
        }
        return found;
    }

    String name() {
        return String.join(" ", fields);
    }

    long distinct() {
        return Arrays.stream(times).distinct().count();
    }

    long median() {
        return Arrays.stream(times).sorted().toArray()[times.length / 2];
    }

    boolean rises() {
        return mostlyAt(row -> row == 0 || times[row] >= times[row - 1]);
    }

    /** Newest first. */
    boolean falls() {
        long up = IntStream.range(1, times.length)
                .filter(row -> times[row] > times[row - 1])
                .count();
        long down = IntStream.range(1, times.length)
                .filter(row -> times[row] < times[row - 1])
                .count();
        return down > 2 * up && times[times.length - 1] < times[0];
    }

    boolean follows(TimeColumn other) {
        return !Arrays.equals(times, other.times) && mostlyAt(row -> times[row] >= other.times[row]);
    }

    private boolean mostlyAt(IntPredicate test) {
        return IntStream.range(0, times.length).filter(test).count() >= MOST * times.length;
    }

    private static Predicate<String> matching(String pattern) {
        return Pattern.compile(pattern).asMatchPredicate();
    }

    private static boolean mostly(List<String> texts, Predicate<String> test) {
        List<String> first = texts.stream().limit(200).toList();
        return !first.isEmpty() && first.stream().filter(test).count() >= 0.7 * first.size();
    }

    /** A column that needs a format, as day-or-month dates do, is still a time: its source will ask for one. */
    private static TimeColumn read(List<String> fields, List<String> texts, ZoneId zone) {
        long[] times = new long[texts.size()];
        Arrays.fill(times, Row.NO_TIME);
        try {
            TimeReader reader = new TimeReader(new TimeSpelling(null, texts, zone));
            Arrays.setAll(times, row -> readOrNone(reader, texts.get(row)));
        } catch (TidelineException needsFormat) {
            // Its name and its place are then all that speaks for it.
        }
        return new TimeColumn(fields, times);
    }

    private static long readOrNone(TimeReader reader, String text) {
        try {
            return reader.read(text);
        } catch (TidelineException unreadable) {
            return Row.NO_TIME;
        }
    }
}
