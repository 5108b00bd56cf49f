package org.tideline.simulator.kafka;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.source.TimeFields;
import org.tideline.simulator.events.Findings;
import org.tideline.simulator.events.HeldText;
import org.tideline.simulator.events.Survey;
import org.tideline.simulator.live.JsonObjects;
import org.tideline.simulator.live.RecordFormat;
import org.tideline.simulator.tape.Entry;
import org.tideline.simulator.tape.Tape;

/** A topic's JSON values, with those of the records' own parts that the source asks for as further fields. */
record TopicRecords(JsonObjects values, List<Part> parts, Optional<String> known) implements RecordFormat {
    /** What a record has beside its value. */
    enum Part {
        KEY,
        PARTITION,
        OFFSET,
        TIMESTAMP;

        final String field = "kafka_" + name().toLowerCase(Locale.ROOT);

        Type type() {
            return this == KEY ? Type.Scalar.STRING : this == TIMESTAMP ? Type.Scalar.TIMESTAMP : Type.Scalar.BIGINT;
        }
    }

    static TopicRecords of(Planning node) {
        TimeFields times = SourceParameters.timeFields(node);
        boolean all = node.arguments().get(KafkaSourceType.METADATA);
        return new TopicRecords(
                new JsonObjects(node.arguments()),
                Arrays.stream(Part.values())
                        .filter(part -> all
                                || times.eventTime().contains(part.field)
                                || times.arrivalTime().contains(part.field))
                        .toList(),
                Optional.empty());
    }

    /** With an example that was worked out elsewhere. */
    TopicRecords showing(String example) {
        return new TopicRecords(values, parts, Optional.of(example));
    }

    @Override
    public String example(Supplier<Optional<String>> recorded) {
        return known.orElseGet(() -> values.example(recorded));
    }

    @Override
    public Survey survey(HeldText example, Findings findings) {
        return values.survey(example, findings);
    }

    @Override
    public Map<String, Type> declared() {
        Map<String, Type> types = new LinkedHashMap<>(values.declared());
        parts.forEach(part -> types.put(part.field, part.type()));
        return types;
    }

    /** The parts come last in the object, so that they win over members of the same names. */
    @Override
    public String lineOf(Entry.Data record, String text) {
        String line = Tape.asOneLine(text);
        String object = line.strip();
        if (parts.isEmpty() || !object.startsWith("{") || !object.endsWith("}")) {
            return line;
        }
        String members = object.substring(0, object.length() - 1).stripTrailing();
        StringBuilder json = new StringBuilder(members);
        boolean first = members.length() == 1 || members.endsWith(",");
        for (Part part : parts) {
            boolean givenBySample = record.timestamp() == Row.NO_TIME && members.contains('"' + part.field + '"');
            if (!givenBySample) {
                json.append(first ? "\"" : ",\"").append(part.field).append("\":");
                append(part, record, json);
                first = false;
            }
        }
        return json.append('}').toString();
    }

    @Override
    public boolean hasPartitions() {
        return true;
    }

    private static void append(Part part, Entry.Data record, StringBuilder json) {
        switch (part) {
            case KEY -> {
                if (record.key() == null) {
                    json.append("null");
                } else {
                    JsonStringEncoder.getInstance().quoteAsString(record.key(), json.append('"'));
                    json.append('"');
                }
            }
            case PARTITION -> json.append(record.partition());
            case OFFSET -> json.append(record.offset());
            case TIMESTAMP -> {
                // A sample event has none, and stands a second after the one before.
                long time = record.timestamp() == Row.NO_TIME ? record.offset() * 1000 : record.timestamp();
                json.append(time < 0 ? "null" : '"' + Instant.ofEpochMilli(time).toString() + '"');
            }
        }
    }
}
