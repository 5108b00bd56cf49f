package org.tideline.engine.testing;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.EventReader;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.engine.time.TimeStyle;

/** A source for tests. Its rows hold texts and numbers, with the times {@code ts} and {@code at} in milliseconds. */
final class ListedSourceType implements OperatorType {
    private static final Texts TEXTS = Texts.of(Job.class);
    private static final Parameter<List<Map<String, Object>>> ROWS =
            Parameter.of(TEXTS, "rows", new ValueKind.Rows()).mandatory();

    @Override
    public Description description() {
        return new Description(
                "inline-source",
                TEXTS,
                Category.SOURCES,
                Description.Inputs.NONE,
                SourceParameters.PORTS,
                SourceParameters.after(List.of(ROWS)),
                List.of());
    }

    @Override
    public Message summary(Arguments arguments) {
        return description().title();
    }

    @Override
    public Blueprint plan(Planning node) {
        return SourceParameters.plan(node, new Listed(node.arguments().get(ROWS)));
    }

    private record Listed(List<Map<String, Object>> rows) implements SourceData {
        @Override
        public Schema schema() {
            Map<String, Field> fields = new LinkedHashMap<>();
            rows.forEach(row -> row.forEach((name, value) -> {
                if (value != null) {
                    fields.putIfAbsent(name, new Field(name, typeOf(value)));
                }
            }));
            return new Schema(List.copyOf(fields.values()));
        }

        @Override
        public TimeStyle timeStyle() {
            return TimeStyle.ELAPSED;
        }

        @Override
        public Message origin() {
            return Texts.of(TimeDisplay.class).message("time.none");
        }

        @Override
        public List<Message> findings() {
            return List.of();
        }

        @Override
        public EventReader open(BitSet wanted) {
            Schema schema = schema();
            EventBatch batch = new EventBatch(schema, 1);
            for (Map<String, Object> values : rows) {
                Row row = batch.nextRow();
                wanted.stream()
                        .forEach(field ->
                                row.set(field, values.get(schema.field(field).name())));
                batch.add(batch.size() + 1L, time(values, "ts"), time(values, "at"));
            }
            Deque<EventBatch> unread = new ArrayDeque<>(List.of(batch));
            return new EventReader() {
                @Override
                public EventBatch next() {
                    return unread.poll();
                }

                @Override
                public double progress() {
                    return 1 - unread.size();
                }

                @Override
                public void close() {}
            };
        }

        private static long time(Map<String, Object> values, String name) {
            return (Long) values.getOrDefault(name, Row.NO_TIME);
        }

        private static Type typeOf(Object value) {
            if (value instanceof List<?> list) {
                return new Type.ArrayOf(typeOf(list.get(0)));
            }
            if (value instanceof Number) {
                return value instanceof Long ? Type.Scalar.BIGINT : Type.Scalar.DOUBLE;
            }
            return Type.Scalar.STRING;
        }
    }
}
