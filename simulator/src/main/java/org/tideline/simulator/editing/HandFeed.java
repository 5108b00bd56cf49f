package org.tideline.simulator.editing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Type;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.engine.time.TimeStyle;
import org.tideline.simulator.events.DeclaredColumns;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.times.TimeSpelling;
import org.tideline.simulator.times.TypedTimes;

/** An inline source that is not bounded, to which events are added as they are typed: {@code ann 5s 3}. */
public final class HandFeed {
    private static final Texts TEXTS = Texts.of(HandFeed.class);
    private static final String BOUNDED = "bounded";
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|[^\\s,，]+");
    private static final Pattern SMALL_NUMBER = Pattern.compile("[-+]?\\d{1,9}(\\.\\d*)?");
    private static final long PAUSE_BETWEEN_EVENTS_MILLIS = 1000;

    private final NodeLog source;
    private final TypedEvents events;
    private final TimeDisplay display;
    private final List<Field> fields;

    /** The source with one more event, and when that arrives. */
    public record Fed(Node node, long arrival) {}

    public HandFeed(Recording recording, NodeLog source) {
        this.source = source;
        events = new TypedEvents(recording, source);
        display = recording.wording().times();
        List<Field> all = new ArrayList<>(source.results().schema().fields());
        all.removeIf(field -> field.name().equals(events.arrivalField()));
        String time = events.timeField();
        if (time != null && source.results().schema().indexOf(time) < 0) {
            all.add(new Field(time, Type.Scalar.TIMESTAMP));
        }
        fields = List.copyOf(all);
    }

    public static boolean isOn(Node node) {
        return TypedEvents.areIn(node) && Boolean.FALSE.equals(node.properties().get(BOUNDED));
    }

    /** Turned off, the stream ends, and the final watermark closes its windows. */
    public static Node turned(Node node, boolean on) {
        return node.withProperty(BOUNDED, on ? false : null);
    }

    /** The source with no events, and its fields written down so that the nodes downstream still know them. */
    public Node emptied() {
        Map<String, String> columns = new LinkedHashMap<>();
        fields.stream()
                .filter(field -> field.type() instanceof Type.Scalar)
                .forEach(field -> columns.put(field.name(), field.type().toString()));
        columns.put(events.arrivalField(), Type.Scalar.TIMESTAMP.toString());
        return events.withNone().withProperty(DeclaredColumns.PARAMETER.path(), Collections.unmodifiableMap(columns));
    }

    /** The names of what is to be typed, in order. */
    public List<String> fieldNames() {
        return fields.stream().map(Field::name).toList();
    }

    /** When the last event arrived, if there is one. */
    public static OptionalLong lastArrival(NodeLog source) {
        int count = source.rows().size();
        return count == 0
                ? OptionalLong.empty()
                : OptionalLong.of(source.rows().get(count - 1).arrival());
    }

    /**
     * Adds an event; fields left out at the end are NULL. It arrives at this time on the clock, but a second after
     * the event before at the earliest, and not before it has happened.
     *
     * @throws TidelineException if the words do not fit the fields
     */
    public Fed feed(String typed, long clock) {
        List<String> words = WORD.matcher(typed)
                .results()
                .map(word -> word.group(1) == null ? word.group() : word.group(1))
                .toList();
        int timeAt = fieldNames().indexOf(Objects.toString(events.timeField(), ""));
        if (words.size() > fields.size() || words.size() <= timeAt) {
            throw TEXTS.error("feed.count", String.join(" ", fieldNames()));
        }
        Map<String, @Nullable Object> row = new LinkedHashMap<>();
        for (int index = 0; index < words.size(); index++) {
            row.put(fields.get(index).name(), valueOf(words.get(index), fields.get(index)));
        }
        long earliest = lastArrival(source).stream()
                .map(last -> Math.max(clock, last + PAUSE_BETWEEN_EVENTS_MILLIS))
                .findFirst()
                .orElse(clock);
        long time = timeAt < 0 ? earliest : timeOf(words.get(timeAt));
        long arrival = lastArrival(source).isEmpty() && clock == 0 ? time : Math.max(earliest, time);
        TimeStyle style = timeAt >= 0 && lastArrival(source).isEmpty()
                ? new TimeSpelling(null, List.of(words.get(timeAt)), display.zone()).style()
                : display.style();
        return new Fed(widened(events.with(row, time, arrival, style), row), arrival);
    }

    /** A decimal in a column of whole numbers makes it one of decimals, as it would if it were not declared. */
    private static Node widened(Node node, Map<String, @Nullable Object> row) {
        String path = DeclaredColumns.PARAMETER.path();
        Map<String, @Nullable Object> columns =
                new LinkedHashMap<>(PropertyTree.of(node.properties().get(path)).members());
        columns.replaceAll((name, type) -> row.get(name) instanceof Double ? Type.Scalar.DOUBLE.toString() : type);
        return node.withProperty(path, columns.isEmpty() ? null : Collections.unmodifiableMap(columns));
    }

    private long timeOf(String word) {
        if (SMALL_NUMBER.matcher(word).matches()) {
            throw TEXTS.error("feed.unit", word);
        }
        return TypedTimes.read(word, display.zone());
    }

    private static Object valueOf(String word, Field field) {
        if (field.type() == Type.Scalar.BIGINT || field.type() == Type.Scalar.DOUBLE) {
            if (!word.matches("[-+]?\\d{1,18}(\\.\\d+)?")) {
                throw TEXTS.error("feed.number", Hints.excerpt(word), field.name());
            }
            return word.contains(".") ? (Object) Double.valueOf(word) : (Object) Long.valueOf(word);
        }
        if (field.type() == Type.Scalar.BOOLEAN) {
            if (!word.matches("(?i)true|false")) {
                throw TEXTS.error("feed.flag", Hints.excerpt(word), field.name());
            }
            return Boolean.valueOf(word);
        }
        if (!(field.type() instanceof Type.Scalar)) {
            throw TEXTS.error("feed.nested", field.name());
        }
        return word;
    }
}
