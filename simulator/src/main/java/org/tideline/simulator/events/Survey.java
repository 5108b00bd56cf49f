package org.tideline.simulator.events;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.simulator.chunks.Sample;
import org.tideline.simulator.chunks.TextFormat;
import org.tideline.simulator.values.Notation;

/**
 * What the start of a text shows.
 *
 * @param columns each field's first values, in the order of the fields
 * @param partitionFields those that together name the partition, if the text is a dump of a Kafka topic
 */
public record Survey(
        Sample sample,
        TextFormat format,
        Notation notation,
        Map<String, List<@Nullable Object>> columns,
        List<String> partitionFields) {}
