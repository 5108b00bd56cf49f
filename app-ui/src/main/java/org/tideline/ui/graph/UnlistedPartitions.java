package org.tideline.ui.graph;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.state.Values;
import org.tideline.simulator.importing.FileImport;
import org.tideline.simulator.importing.FileSample;
import org.tideline.simulator.run.Simulator;

/**
 * A live source that is partitioned by a field, and lacks the list of that field's values.
 *
 * @param property the path of the list
 */
public record UnlistedPartitions(Node source, String property, PropertyTree settings) {
    /** Empty unless the plan refuses the node for want of the list. */
    public static Optional<UnlistedPartitions> of(String id, Plan plan) {
        return plan.problems().stream()
                .filter(problem ->
                        id.equals(problem.node()) && problem.message().key().equals("partitions.needed"))
                .findFirst()
                .map(problem -> new UnlistedPartitions(
                        plan.pipeline().node(id).orElseThrow(),
                        requireNonNull(problem.property()),
                        plan.pipeline().settings()));
    }

    /** The values in the first events that the source has without connecting. This may read a file. */
    public List<String> seen(Simulator simulator, Path folder) {
        String partitionBy = SourceParameters.PARTITION_BY.path();
        FileSample sample =
                new FileImport(simulator, source.withProperty(partitionBy, null), settings, folder).sample();
        FieldPath field = FieldPath.require(
                sample.schema(), String.valueOf(source.properties().get(partitionBy)));
        return sample.rows().stream()
                .map(field::valueIn)
                .distinct()
                .sorted(Values.ORDER)
                .map(String::valueOf)
                .toList();
    }

    public Pipeline listedIn(Pipeline pipeline, List<String> partitions) {
        return pipeline.withNode(source.id(), node -> node.withProperty(property, partitions));
    }
}
