package org.tideline.flink.lockstep;

import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.memory.ManagedMemoryUseCase;
import org.apache.flink.runtime.jobgraph.OperatorID;
import org.apache.flink.streaming.api.graph.StreamConfig;
import org.apache.flink.streaming.api.graph.StreamEdge;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.streaming.api.operators.StreamOperatorFactory;
import org.apache.flink.util.OutputTag;
import org.jspecify.annotations.Nullable;

/**
 * One operator of a job's graph, as it is sent to the task.
 *
 * @param links in the order in which their operators get a record
 */
record Stage(
        int id,
        String name,
        StreamOperatorFactory<?> factory,
        List<KeySelector<?, ?>> keySelectors,
        @Nullable TypeSerializer<?> keySerializer,
        List<TypeSerializer<?>> inputSerializers,
        TypeSerializer<?> outputSerializer,
        boolean usesManagedMemory,
        List<Link> links)
        implements Serializable {

    /**
     * An edge of the graph.
     *
     * @param second whether it leads to the second input of an operator with two
     * @param channel its place among the edges to that input, of which a union makes several
     * @param tag null for the main output
     */
    record Link(
            int target,
            boolean second,
            int channel,
            int channels,
            @Nullable OutputTag<?> tag) implements Serializable {}

    static Stage of(StreamNode node, StreamGraph graph, Comparator<StreamEdge> order) {
        return new Stage(
                node.getId(),
                node.getOperatorName(),
                node.getOperatorFactory(),
                List.of(node.getStatePartitioners()),
                node.getStateKeySerializer(),
                Stream.of(node.getTypeSerializersIn()).filter(Objects::nonNull).toList(),
                node.getTypeSerializerOut(),
                node.getManagedMemoryOperatorScopeUseCaseWeights().containsKey(ManagedMemoryUseCase.OPERATOR),
                linksOf(node, graph, order));
    }

    static List<Link> linksOf(StreamNode node, StreamGraph graph, Comparator<StreamEdge> order) {
        return node.getOutEdges().stream()
                .sorted(order)
                .map(edge -> {
                    List<StreamEdge> siblings = graph.getStreamNode(edge.getTargetId()).getInEdges().stream()
                            .filter(other -> other.getTypeNumber() == edge.getTypeNumber())
                            .toList();
                    return new Link(
                            edge.getTargetId(),
                            edge.getTypeNumber() == 2,
                            siblings.indexOf(edge),
                            siblings.size(),
                            edge.getOutputTag());
                })
                .toList();
    }

    StreamConfig config(double shareOfMemory) {
        StreamConfig config = new StreamConfig(new Configuration());
        config.setVertexID(id);
        config.setOperatorID(new OperatorID());
        config.setOperatorName(name);
        config.setupNetworkInputs(inputSerializers.toArray(TypeSerializer<?>[]::new));
        config.setTypeSerializerOut(outputSerializer);
        config.setStateKeySerializer(keySerializer);
        config.setStateBackendUsesManagedMemory(false);
        config.setManagedMemoryFractionOperatorOfUseCase(
                ManagedMemoryUseCase.OPERATOR, usesManagedMemory ? shareOfMemory : 0);
        for (int input = 0; input < keySelectors.size(); input++) {
            config.setStatePartitioner(input, keySelectors.get(input));
        }
        config.serializeAllConfigs();
        return config;
    }
}
