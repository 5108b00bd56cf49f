package org.tideline.simulator.editing;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.EventReader;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.inline.InlineSourceType;
import org.tideline.simulator.live.LiveEvents;
import org.tideline.simulator.times.TypedTimes;

/** Turns a source that reads its events from elsewhere into one that lists them, so that they can be edited. */
public final class TypedCopy {
    public static final int MOST_EVENTS = 10_000;

    private static final Texts TEXTS = Texts.of(TypedCopy.class);

    private final SourceData data;
    private final ZoneId zone;

    private TypedCopy(SourceData data, ZoneId zone) {
        this.data = data;
        this.zone = zone;
    }

    /**
     * The inline source to put in this one's place, with all fields of its readable rows. This reads its data.
     *
     * @throws TidelineException if there are too many events
     */
    public static Node of(Plan plan, String id) {
        PlannedNode source = plan.node(id).orElseThrow(() -> TEXTS.error("run.incomplete"));
        Node node = source.node();
        if (source.blueprint().source() instanceof LiveEvents live && !live.isSample()) {
            throw TEXTS.error("copy.live", live.origin());
        }
        TypedCopy copy = new TypedCopy(
                requireNonNull(source.blueprint().source()), plan.settings().zone());
        PropertyTree properties = PropertyTree.EMPTY.with(InlineSourceType.ROWS.path(), copy.rows());
        for (Parameter<?> shared : SourceParameters.after(List.of())) {
            properties = properties.with(shared.path(), node.properties().get(shared.path()));
        }
        properties = withoutFormat(properties, SourceParameters.EVENT_TIME, SourceParameters.TIME_FORMAT);
        properties = withoutFormat(properties, SourceParameters.ARRIVAL_TIME, SourceParameters.ARRIVAL_TIME_FORMAT);
        return new Node(id, InlineSourceType.TYPE, List.of(), properties, node.position(), node.label(), node.note());
    }

    /** A time in one field has been spelled anew. The parts of one in several fields are still as they were. */
    private static PropertyTree withoutFormat(
            PropertyTree properties, Parameter<List<String>> fields, Parameter<String> format) {
        boolean several =
                new Arguments(properties).find(fields).orElse(List.of()).size() > 1;
        return several ? properties : properties.with(format.path(), null);
    }

    private List<Object> rows() {
        Schema schema = data.schema();
        BitSet all = new BitSet();
        all.set(0, schema.size());
        List<Object> rows = new ArrayList<>();
        try (EventReader reader = data.open(all)) {
            for (EventBatch batch = reader.next(); batch != null; batch = reader.next()) {
                if (rows.size() + batch.size() > MOST_EVENTS) {
                    throw TEXTS.error("copy.tooMany", data.origin(), MOST_EVENTS);
                }
                for (int index = 0; index < batch.size(); index++) {
                    rows.add(objectOf(batch.row(index)));
                }
            }
        }
        return List.copyOf(rows);
    }

    private Object objectOf(Row row) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (int field = 0; field < row.schema().size(); field++) {
            object.put(row.schema().field(field).name(), json(row.get(field)));
        }
        return Collections.unmodifiableMap(object);
    }

    private @Nullable Object json(@Nullable Object value) {
        if (value instanceof Instant time) {
            return TypedTimes.spell(time.toEpochMilli(), data.timeStyle(), zone);
        }
        if (value instanceof Map<?, ?> fields) {
            Map<Object, @Nullable Object> object = new LinkedHashMap<>();
            fields.forEach((name, inner) -> object.put(name, json(inner)));
            return Collections.unmodifiableMap(object);
        }
        return value instanceof List<?> elements
                ? elements.stream().map(this::json).toList()
                : value;
    }
}
