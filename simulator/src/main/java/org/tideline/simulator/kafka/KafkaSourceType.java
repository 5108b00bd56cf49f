package org.tideline.simulator.kafka;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.live.Endpoint;
import org.tideline.simulator.live.LiveEvents;
import org.tideline.simulator.live.LiveParameters;
import org.tideline.simulator.live.LiveType;
import org.tideline.simulator.tape.Tapes;

/** A source whose events are the JSON values of a topic. */
public final class KafkaSourceType implements LiveType {
    private static final Texts TEXTS = Texts.of(KafkaSourceType.class);

    public static final String TYPE = "kafka-source";
    public static final Parameter<String> START_FROM = Parameter.of(
                    TEXTS, "startFrom", ValueKind.Choice.of("earliest", "latest", "time"))
            .orElse("earliest");
    public static final Parameter<String> START_TIME =
            Parameter.of(TEXTS, "startTime", new ValueKind.Text()).mandatory().onlyWhen(START_FROM, "time");
    public static final Parameter<String> STOP_AT =
            Parameter.of(TEXTS, "stopAt", ValueKind.Choice.of("never", "end")).orElse("never");
    public static final Parameter<Boolean> METADATA =
            Parameter.of(TEXTS, "metadata", new ValueKind.Flag()).orElse(false).tuckedAway();

    private static final Description DESCRIPTION = new Description(
            TYPE,
            TEXTS,
            Category.SOURCES,
            Description.Inputs.NONE,
            SourceParameters.PORTS,
            LiveParameters.between(
                    List.of(KafkaParameters.SERVERS, KafkaParameters.TOPIC, START_FROM, START_TIME, STOP_AT),
                    List.of(METADATA, KafkaParameters.CLIENT, KafkaParameters.TIMEOUT)),
            KafkaParameters.preset(TYPE, "events"));

    private final Tapes tapes;

    public KafkaSourceType(Tapes tapes) {
        this.tapes = tapes;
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
    public Endpoint endpoint(Arguments arguments, Path folder, ZoneId zone) {
        return Subscription.of(arguments, folder, zone);
    }

    @Override
    public Blueprint plan(Planning node) {
        return LiveEvents.plan(
                node,
                endpoint(node.arguments(), node.folder(), node.zone()),
                TopicRecords.of(node),
                LiveEvents.received(node, tapes));
    }
}
