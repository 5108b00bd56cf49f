package org.tideline.simulator.recording;

import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.state.Keys;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.engine.time.Window;

/** Spells the values, keys and windows of a run for people. */
public record Wording(TimeDisplay times) {
    private static final Texts TEXTS = Texts.of(Wording.class);

    public String value(@Nullable Object value) {
        return times.value(value);
    }

    /** Empty for rows that are not keyed. */
    public String key(Object key) {
        return Keys.parts(key).stream().map(this::value).collect(Collectors.joining(" · "));
    }

    /** Such as {@code [0 s, 10 s)}. Dates are shown only if the window is not within one day. */
    public String window(Window window) {
        if (window.equals(Window.GLOBAL)) {
            return TEXTS.text("window.count");
        }
        boolean oneDay = times.date(window.start()).equals(times.date(window.end()));
        LongFunction<String> time = oneDay ? times::brief : times::full;
        return "[" + time.apply(window.start()) + ", " + time.apply(window.end()) + ")";
    }

    /** The aggregates of a firing's result, without its key and window. */
    public String result(RecordedFiring firing) {
        int skipped = Keys.parts(firing.key()).size() + (firing.window().span().equals(Window.GLOBAL) ? 0 : 2);
        return firing.result().stream()
                .flatMap(row -> row.values().stream().skip(skipped))
                .map(this::value)
                .collect(Collectors.joining(" / "));
    }

    /** A row in a word: its last number, or nothing. */
    public String figure(Row row) {
        for (int field = row.schema().size() - 1; field >= 0; field--) {
            if (row.get(field) instanceof Number number) {
                return value(number);
            }
        }
        return "";
    }
}
