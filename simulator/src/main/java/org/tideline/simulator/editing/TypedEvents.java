package org.tideline.simulator.editing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.engine.time.TimeStyle;
import org.tideline.simulator.inline.InlineSourceType;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.SourceEvent;
import org.tideline.simulator.recording.Steps;
import org.tideline.simulator.times.TypedTimes;

/** The events of an inline source. Moving or adding one first writes down when each of the others arrives. */
public final class TypedEvents {
    private static final String ROWS = InlineSourceType.ROWS.path();
    private static final Texts TEXTS = Texts.of(TypedEvents.class);

    private final Recording recording;
    private final NodeLog source;
    private final TimeDisplay display;
    private final List<Map<String, @Nullable Object>> rows;
    private final @Nullable String timeField;
    private final String arrivalField;
    private Node node;

    /** @throws TidelineException if times must be written down and the run did not come to all of them */
    public TypedEvents(Recording recording, NodeLog source) {
        this.recording = recording;
        this.source = source;
        display = recording.wording().times();
        node = source.planned().node();
        rows = new ArrayList<>(rowsOf(node));
        boolean timed = node.properties().get(SourceParameters.EVENT_TIME.path()) != null;
        timeField = timed
                ? spellOut(
                        SourceParameters.EVENT_TIME,
                        SourceParameters.TIME_FORMAT,
                        "event_time",
                        null,
                        RecordedRow::time)
                : null;
        arrivalField = spellOut(
                SourceParameters.ARRIVAL_TIME,
                SourceParameters.ARRIVAL_TIME_FORMAT,
                "arrival",
                timeField,
                RecordedRow::arrival);
    }

    public static boolean areIn(Node node) {
        return node.type().equals(InlineSourceType.TYPE);
    }

    /** The node without the event on this line. */
    public static Node without(Node node, long line) {
        List<Map<String, @Nullable Object>> rest = new ArrayList<>(rowsOf(node));
        rest.remove((int) line - 1);
        return node.withProperty(ROWS, List.copyOf(rest));
    }

    /** With ingestion time, an event has no time but that of its arrival. */
    public Node moved(long line, long time, long arrival) {
        List<Map<String, @Nullable Object>> changed = new ArrayList<>(rows);
        changed.set((int) line - 1, timed(rows.get((int) line - 1), time, arrival, display.style()));
        return node.withProperty(ROWS, List.copyOf(changed));
    }

    /** With a new last event, whose other fields are those of the event on this line. */
    public Node withOneLike(long line, long time, long arrival) {
        return with(rows.get((int) line - 1), time, arrival, display.style());
    }

    /** The line that a new event gets. */
    public long nextLine() {
        return rows.size() + 1L;
    }

    Node with(Map<String, @Nullable Object> fields, long time, long arrival, TimeStyle style) {
        List<Map<String, @Nullable Object>> changed = new ArrayList<>(rows);
        changed.add(timed(fields, time, arrival, style));
        return node.withProperty(ROWS, List.copyOf(changed));
    }

    Node withNone() {
        return node.withProperty(ROWS, List.of());
    }

    @Nullable
    String timeField() {
        return timeField;
    }

    String arrivalField() {
        return arrivalField;
    }

    private Map<String, @Nullable Object> timed(
            Map<String, @Nullable Object> row, long time, long arrival, TimeStyle style) {
        Map<String, @Nullable Object> changed = new LinkedHashMap<>(row);
        if (timeField != null) {
            changed.put(timeField, TypedTimes.spell(time, style, display.zone()));
        }
        changed.put(arrivalField, TypedTimes.spell(arrival, style, display.zone()));
        return Collections.unmodifiableMap(changed);
    }

    /** Sees to it that one plain field holds this time as people type it, and gives its name. */
    private String spellOut(
            Parameter<List<String>> fields,
            Parameter<String> format,
            String usualName,
            @Nullable String taken,
            ToLongFunction<RecordedRow> time) {
        List<String> names = new Arguments(node.properties()).find(fields).orElse(List.of());
        Schema schema = source.results().schema();
        boolean plain = names.size() == 1 && !names.get(0).equals(taken) && schema.indexOf(names.get(0)) >= 0;
        String name = plain ? names.get(0) : unused(usualName, schema);
        if (plain
                && node.properties().get(format.path()) == null
                && rows.stream()
                        .allMatch(row -> row.get(name) instanceof String text && !text.matches("[-+.\\d\\s]*"))) {
            return name;
        }
        if (!recording.isComplete()) {
            throw TEXTS.error("run.incomplete");
        }
        for (RecordedRow event : source.rows().upTo(Steps.NEVER)) {
            int index = (int) new SourceEvent(event).line() - 1;
            Map<String, @Nullable Object> row = new LinkedHashMap<>(rows.get(index));
            row.put(name, TypedTimes.spell(time.applyAsLong(event), display.style(), display.zone()));
            rows.set(index, Collections.unmodifiableMap(row));
        }
        node = node.withProperty(fields.path(), name).withProperty(format.path(), null);
        return name;
    }

    private static String unused(String name, Schema schema) {
        return FieldPath.find(schema, name).isEmpty() ? name : unused(name + "_", schema);
    }

    private static List<Map<String, @Nullable Object>> rowsOf(Node node) {
        return new ValueKind.Rows().read(requireNonNull(node.properties().get(ROWS)));
    }
}
