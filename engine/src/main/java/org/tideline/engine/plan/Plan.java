package org.tideline.engine.plan;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.tideline.engine.operator.FieldUsage;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.engine.time.TimeStyle;

/**
 * What planning found. Where there are problems, the nodes that are valid and have only valid nodes upstream are still
 * planned, so that an editor can preview a half-built pipeline. So is a union that still lacks its second input.
 *
 * @param nodes upstream ones first, otherwise in file order
 */
public record Plan(
        Pipeline pipeline, Settings settings, List<PlannedNode> nodes, List<Problem> problems, FieldUsage usage) {
    public Optional<PlannedNode> node(String id) {
        return nodes.stream().filter(node -> node.id().equals(id)).findFirst();
    }

    /** What leaves by this port, if its node is valid and has it. */
    public Optional<StreamShape> shapeOf(Port port) {
        return node(port.node())
                .filter(node -> node.description().ports().contains(port.name()))
                .map(node -> node.output(port.name()));
    }

    public Plan withSettings(Settings other) {
        return new Plan(pipeline, other, nodes, problems, usage);
    }

    public Plan requireValid() {
        if (!problems.isEmpty()) {
            throw new InvalidPipelineException(problems);
        }
        return this;
    }

    public List<SourceData> sources() {
        return nodes.stream()
                .map(node -> node.blueprint().source())
                .filter(Objects::nonNull)
                .toList();
    }

    /** See {@link SourceData#settle}. */
    public void settleSources() {
        sources().forEach(source -> source.settle(usage.usedIn(source.schema())));
    }

    public TimeDisplay timeDisplay() {
        TimeStyle style = sources().stream()
                .map(SourceData::timeStyle)
                .max(Comparator.naturalOrder())
                .orElse(TimeStyle.ELAPSED);
        return new TimeDisplay(style, settings.zone());
    }
}
