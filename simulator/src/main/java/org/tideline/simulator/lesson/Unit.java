package org.tideline.simulator.lesson;

import java.text.Normalizer;
import java.util.List;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.engine.time.TimeStyle;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.times.TypedTimes;

/** What kind of thing a figure is. Each is held as a number, so that any two of a kind can be compared. */
public enum Unit {
    NUMBER,
    TIME,
    DURATION,
    /** Known by its event time. */
    EVENT,
    /** A {@link Fate}, by its ordinal. */
    FATE;

    private static final Texts TEXTS = Texts.of(Unit.class);
    private static final List<String> FATES = List.of("in-time", "update", "too-late");
    private static final String NONE = "none";

    /** A value as a teacher or a student types it; NaN for {@code none}. */
    double read(String typed, Recording recording) {
        String text = Normalizer.normalize(typed, Normalizer.Form.NFKC).strip();
        if (text.equals(NONE)) {
            return Double.NaN;
        }
        return switch (this) {
            case NUMBER -> number(text);
            case TIME, EVENT -> (double) time(text, recording);
            case DURATION -> (double) Durations.parse(inSeconds(text));
            case FATE -> fate(text);
        };
    }

    String spell(double value, Recording recording) {
        if (Double.isNaN(value)) {
            return TEXTS.text("value.none");
        }
        TimeDisplay times = recording.wording().times();
        return switch (this) {
            case NUMBER -> value == Math.rint(value) ? TEXTS.text("value.number", value) : times.value(value);
            case TIME -> times.full((long) value);
            case DURATION ->
                Math.abs(value) < 120_000
                        ? new TimeDisplay(TimeStyle.ELAPSED, times.zone()).full((long) value)
                        : Durations.spell((long) value).text();
            case EVENT -> TEXTS.text("value.event", times.full((long) value));
            case FATE -> TEXTS.text("fate." + FATES.get((int) value));
        };
    }

    static long time(String text, Recording recording) {
        TimeDisplay times = recording.wording().times();
        return TypedTimes.read(times.style() == TimeStyle.ELAPSED ? inSeconds(text) : text.strip(), times.zone());
    }

    /** Takes seconds as the window shows them in either language, and with no unit at all. */
    private static String inSeconds(String text) {
        return text.strip().replaceFirst("^(-?[\\d.]+)\\s*[s秒]?$", "$1s");
    }

    private static double number(String text) {
        if (!text.matches("-?(\\d+|\\d{1,3}(,\\d{3})+)(\\.\\d+)?")) {
            throw TEXTS.error("value.notNumber", Hints.excerpt(text));
        }
        return Double.parseDouble(text.replace(",", ""));
    }

    private static int fate(String text) {
        if (!FATES.contains(text)) {
            throw TEXTS.error("value.notFate", Hints.excerpt(text));
        }
        return FATES.indexOf(text);
    }
}
