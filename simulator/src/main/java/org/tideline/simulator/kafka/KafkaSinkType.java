package org.tideline.simulator.kafka;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.nodes.sink.SinkType;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/**
 * A sink whose rows go to a topic. To the engine it is a sink without a file, so no run writes to Kafka unless its
 * sinks were given a {@link TopicWriter} for this node.
 */
public final class KafkaSinkType implements OperatorType {
    private static final Texts TEXTS = Texts.of(KafkaSinkType.class);

    public static final String TYPE = "kafka-sink";
    public static final Parameter<List<String>> KEY = Parameter.of(TEXTS, "key", new ValueKind.FieldNames());
    public static final Parameter<String> TIMESTAMP = Parameter.of(
                    TEXTS, "timestamp", ValueKind.Choice.of("write-time", "event-time"))
            .orElse("write-time")
            .tuckedAway();

    private static final Description DESCRIPTION = new Description(
            TYPE,
            TEXTS,
            Category.SINKS,
            Description.Inputs.ONE,
            List.of(),
            List.of(
                    KafkaParameters.SERVERS,
                    KafkaParameters.TOPIC,
                    KEY,
                    TIMESTAMP,
                    KafkaParameters.CLIENT,
                    KafkaParameters.TIMEOUT),
            KafkaParameters.preset(TYPE, "results"));

    /** By node, the topics that a run of this plan writes to. */
    public static Map<String, Topic> topicsOf(Plan plan, Path folder) {
        Map<String, Topic> topics = new LinkedHashMap<>();
        for (PlannedNode node : plan.nodes()) {
            if (node.node().type().equals(TYPE)) {
                topics.put(node.id(), Topic.of(new Arguments(node.node().properties()), folder));
            }
        }
        return topics;
    }

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return KafkaParameters.summary(arguments);
    }

    @Override
    public Blueprint plan(Planning node) {
        Topic.of(node.arguments(), node.folder());
        // It refuses a key that the rows lack.
        new RecordMaker(node.arguments(), node.input(), node.zone());
        SinkType.requireRoomForChange(node.input());
        return SinkType.writing(node, null);
    }
}
