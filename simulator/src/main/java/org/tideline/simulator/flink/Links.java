package org.tideline.simulator.flink;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.InvalidPipelineException;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.kafka.KafkaSinkType;
import org.tideline.simulator.kafka.KafkaSourceType;
import org.tideline.simulator.kafka.Subscription;
import org.tideline.simulator.kafka.Topic;
import org.tideline.simulator.live.Endpoint;
import org.tideline.simulator.live.Endpoints;
import org.tideline.simulator.live.LiveEvents;

/**
 * The Kafka nodes that Flink's own connector runs. Without links their sources replay what Tideline has for them, as
 * any other, and their sinks' rows only come back, so that nothing is connected to.
 *
 * @param folder what the nodes' paths are relative to
 * @param readings by source
 */
public record Links(Path folder, Map<String, Reading> readings, Set<String> sinks) {
    public static final Links NONE = new Links(Path.of(""), Map.of(), Set.of());

    private static final Texts TEXTS = Texts.of(Links.class);

    /**
     * What it takes, beside the node, to parse a topic's records as Tideline does.
     *
     * @param example see {@link LiveEvents#example}
     * @param wanted the indexes of the fields that the pipeline uses
     */
    public record Reading(String example, List<Integer> wanted) implements Serializable {}

    /**
     * Finds a valid plan's Kafka nodes.
     *
     * @throws InvalidPipelineException if it has a live source that Flink cannot read to an end in the same way
     */
    public static Links of(Plan plan, Catalogue catalogue, Path folder, boolean withSinks) {
        Map<String, Reading> readings = new LinkedHashMap<>();
        Endpoints.of(plan, catalogue, folder).forEach((id, endpoint) -> {
            PlannedNode node = plan.node(id).orElseThrow();
            requireFit(node.node(), endpoint);
            LiveEvents events = (LiveEvents) requireNonNull(node.blueprint().source());
            List<Integer> wanted =
                    plan.usage().usedIn(events.schema()).stream().boxed().toList();
            readings.put(id, new Reading(events.example(), wanted));
        });
        Set<String> sinks = withSinks ? KafkaSinkType.topicsOf(plan, folder).keySet() : Set.of();
        return new Links(folder.toAbsolutePath(), readings, sinks);
    }

    public boolean isEmpty() {
        return readings.isEmpty() && sinks.isEmpty();
    }

    public boolean has(String node) {
        return readings.containsKey(node) || sinks.contains(node);
    }

    public List<Topic> topicsIn(Plan plan) {
        return plan.nodes().stream()
                .filter(node -> has(node.id()))
                .map(node -> Topic.of(new Arguments(node.node().properties()), folder))
                .toList();
    }

    static Links read(StateInput in) {
        Links links = new Links(Path.of(in.readString()), new LinkedHashMap<>(), new LinkedHashSet<>());
        for (int left = in.readInt(); left > 0; left--) {
            links.readings.put(
                    in.readString(),
                    new Reading(
                            in.readString(),
                            Stream.generate(in::readInt).limit(in.readInt()).toList()));
        }
        Stream.generate(in::readString).limit(in.readInt()).forEach(links.sinks::add);
        return links;
    }

    void write(StateOutput out) {
        out.writeString(folder.toString());
        out.writeLong(readings.size());
        readings.forEach((id, reading) -> {
            out.writeString(id);
            out.writeString(reading.example());
            out.writeLong(reading.wanted().size());
            reading.wanted().forEach(out::writeLong);
        });
        out.writeLong(sinks.size());
        sinks.forEach(out::writeString);
    }

    private static void requireFit(Node node, Endpoint endpoint) {
        if (!(endpoint instanceof Subscription subscription)) {
            throw refusal(node, null, "link.notKafka");
        }
        if (!subscription.toEnd()) {
            throw refusal(node, KafkaSourceType.STOP_AT.path(), "link.endless");
        }
        Arguments arguments = new Arguments(node.properties());
        for (Parameter<?> ours : List.of(SourceParameters.ARRIVAL_TIME, SourceParameters.PARTITION_BY)) {
            if (arguments.find(ours).isPresent()) {
                throw refusal(node, ours.path(), "link.onlyReplayed");
            }
        }
        if (!arguments.get(SourceParameters.BOUNDED)) {
            throw refusal(node, SourceParameters.BOUNDED.path(), "link.onlyReplayed");
        }
    }

    private static InvalidPipelineException refusal(Node node, @Nullable String property, String key) {
        return new InvalidPipelineException(List.of(new Problem(node.id(), property, TEXTS.message(key), false)));
    }
}
