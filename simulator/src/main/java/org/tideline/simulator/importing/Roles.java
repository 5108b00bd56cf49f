package org.tideline.simulator.importing;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.source.SourceParameters;

/**
 * Which fields of a file play which part.
 *
 * @param eventTime several if it is a date and a time; none if no field looks like one
 */
public record Roles(
        List<String> eventTime,
        List<String> arrivalTime,
        @Nullable String partition,
        @Nullable String key) {
    public Roles withEventTime(List<String> fields) {
        return new Roles(fields, arrivalTime, partition, key);
    }

    public Roles withArrivalTime(List<String> fields) {
        return new Roles(eventTime, fields, partition, key);
    }

    public Roles withPartition(@Nullable String field) {
        return new Roles(eventTime, arrivalTime, field, key);
    }

    public Roles withKey(@Nullable String field) {
        return new Roles(eventTime, arrivalTime, partition, field);
    }

    /** The source, reading its times and partitions from these fields. */
    public Node applyTo(Node source) {
        return source.withProperty(SourceParameters.EVENT_TIME.path(), json(eventTime))
                .withProperty(SourceParameters.ARRIVAL_TIME.path(), json(arrivalTime))
                .withProperty(SourceParameters.PARTITION_BY.path(), partition);
    }

    private static @Nullable Object json(List<String> fields) {
        if (fields.size() == 1) {
            return fields.get(0);
        }
        return fields.isEmpty() ? null : fields;
    }
}
