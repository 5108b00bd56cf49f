package org.tideline.simulator.events;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.source.EventReader;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeStyle;
import org.tideline.simulator.values.Types;
import org.tideline.simulator.values.ValueRules;

/** A text's events as they were known when a pipeline was planned. */
final class DescribedEvents implements SourceData {
    private static final Texts TEXTS = Texts.of(DescribedEvents.class);

    private final TextEvents events;
    private final ValueRules rules;
    private final Schema schema;
    private final boolean unsorted;

    DescribedEvents(TextEvents events, ValueRules rules, boolean unsorted) {
        this.events = events;
        this.rules = rules;
        this.unsorted = unsorted;
        schema = Types.published(rules.types());
    }

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public TimeStyle timeStyle() {
        return events.timeStyle();
    }

    @Override
    public Message origin() {
        return events.source().origin();
    }

    @Override
    public Optional<Path> file() {
        return events.source().file();
    }

    @Override
    public List<Message> findings() {
        List<Message> sentences = new ArrayList<>(events.findings().sentences());
        if (unsorted) {
            sentences.add(TEXTS.message("found.unsorted"));
        }
        return sentences;
    }

    @Override
    public Map<String, Object> foundProperties() {
        Map<String, Object> properties = new LinkedHashMap<>(events.findings().properties());
        Map<String, String> columns = new LinkedHashMap<>();
        for (Field field : rules.types().fields()) {
            if (field.type() instanceof Type.Scalar) {
                columns.put(field.name(), field.type().toString());
            }
        }
        if (!columns.isEmpty()) {
            properties.put(DeclaredColumns.PARAMETER.path(), columns);
        }
        return properties;
    }

    @Override
    public List<String> emptyFields() {
        return rules.types().fields().stream()
                .filter(field -> Types.isOpen(field.type()))
                .map(Field::name)
                .toList();
    }

    @Override
    public boolean lookFurther() {
        events.lookFurther();
        return !Types.same(events.known().types(), rules.types());
    }

    @Override
    public EventReader open(BitSet wanted) {
        return events.open(rules, schema, wanted);
    }
}
