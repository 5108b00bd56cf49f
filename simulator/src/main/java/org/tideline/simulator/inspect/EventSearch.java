package org.tideline.simulator.inspect;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import org.apache.commons.lang3.BooleanUtils;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Type;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.EventReader;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.simulator.run.Cancellation;
import org.tideline.simulator.times.TypedTimes;

/** Finds events by a field's value, whether or not the pipeline reads that field. */
public final class EventSearch {
    private EventSearch() {}

    /**
     * For each source, the lines of its first events whose field is spelled like this; none if it has no such field.
     *
     * @throws SourceRevised if the source must be planned again
     * @throws CancellationException if the thread is interrupted
     */
    public static Map<String, List<Long>> lines(
            Plan plan, String field, String value, int most, DoubleConsumer progress) {
        Map<String, List<Long>> found = new LinkedHashMap<>();
        for (PlannedNode node : plan.nodes()) {
            SourceData data = node.blueprint().source();
            if (data != null) {
                int before = found.size();
                found.put(
                        node.id(),
                        lines(
                                data,
                                field,
                                value,
                                plan.timeDisplay(),
                                most,
                                share -> progress.accept(
                                        (before + share) / plan.sources().size())));
            }
        }
        return found;
    }

    private static List<Long> lines(
            SourceData data, String field, String value, TimeDisplay times, int most, DoubleConsumer progress) {
        FieldPath path = FieldPath.find(data.schema(), field).orElse(null);
        if (path == null) {
            return List.of();
        }
        Object sought = typed(value, path.type(), times);
        BitSet wanted = new BitSet();
        wanted.set(path.index());
        List<Long> lines = new ArrayList<>();
        try (EventReader reader = data.open(wanted)) {
            for (EventBatch batch = reader.next(); batch != null && lines.size() < most; batch = reader.next()) {
                Cancellation.check();
                progress.accept(reader.progress());
                for (int index = 0; index < batch.size() && lines.size() < most; index++) {
                    if (sought.equals(path.valueIn(batch.row(index)))) {
                        lines.add(batch.line(index));
                    }
                }
            }
        }
        return lines;
    }

    /** A text that cannot be of the type stays a text, and so equals nothing. */
    private static Object typed(String value, Type type, TimeDisplay times) {
        try {
            return switch (type instanceof Type.Scalar scalar ? scalar : Type.Scalar.STRING) {
                case BIGINT -> Long.valueOf(value.strip());
                case DOUBLE -> Double.valueOf(value);
                case BOOLEAN -> requireNonNullElse(BooleanUtils.toBooleanObject(value), value);
                case TIMESTAMP -> Instant.ofEpochMilli(TypedTimes.read(value, times.zone()));
                case STRING -> value;
            };
        } catch (NumberFormatException e) {
            return value;
        }
    }
}
