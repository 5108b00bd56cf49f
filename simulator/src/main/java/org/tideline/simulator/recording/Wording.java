package org.tideline.simulator.recording;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.state.Keys;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.engine.time.Window;

/** Spells the values, keys and windows of a run for people. */
public record Wording(TimeDisplay times) {
    private static final Texts TEXTS = Texts.of(Wording.class);
    private static final int MOST_FIELDS = 4;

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

    /** The aggregates of a firing's result, without its key and window; of a join, how many pairs it gave. */
    public String result(RecordedFiring firing) {
        if (firing.node().hasDeeds()) {
            return TEXTS.text("pairs", firing.places().size());
        }
        int skipped = Keys.parts(firing.key()).size() + (firing.window().span().equals(Window.GLOBAL) ? 0 : 2);
        return firing.result().stream()
                .flatMap(row -> row.values().stream().skip(skipped))
                .map(this::value)
                .collect(Collectors.joining(" / "));
    }

    /** A row's first few fields, but for its key and, if it has anything else, its times. */
    public String gist(Row row, Object key, boolean named) {
        List<@Nullable Object> keyParts = new ArrayList<>(Keys.parts(key));
        List<Integer> fields = new ArrayList<>();
        for (int field = 0; field < row.schema().size(); field++) {
            if (!row.isNull(field) && !keyParts.remove(row.get(field))) {
                fields.add(field);
            }
        }
        if (!fields.stream().allMatch(field -> row.get(field) instanceof Instant)) {
            fields.removeIf(field -> row.get(field) instanceof Instant);
        }
        return fields.isEmpty()
                ? Hints.excerpt(key(key))
                : fields.stream()
                        .limit(MOST_FIELDS)
                        .map(field ->
                                (named ? Hints.excerpt(row.schema().field(field).name()) + " = " : "")
                                        + Hints.excerpt(value(row.get(field))))
                        .collect(Collectors.joining(named ? ", " : " · "));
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
