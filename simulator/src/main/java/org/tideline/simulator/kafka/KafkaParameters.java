package org.tideline.simulator.kafka;

import java.util.List;
import java.util.Map;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** The properties that Kafka's source and sink share. */
public final class KafkaParameters {
    private static final Texts TEXTS = Texts.of(KafkaParameters.class);

    public static final Parameter<String> SERVERS =
            Parameter.of(TEXTS, "servers", new ValueKind.Text()).mandatory();
    public static final Parameter<String> TOPIC =
            Parameter.of(TEXTS, "topic", new ValueKind.Text()).mandatory();
    public static final Parameter<Map<String, String>> CLIENT = Parameter.of(
                    TEXTS, "client", new ValueKind.Named(ValueKind.Named.Entry.TEXT, ClientProperties::isSecret))
            .tuckedAway();
    public static final Parameter<Long> TIMEOUT = Parameter.of(TEXTS, "timeout", new ValueKind.Span(1000, null))
            .orElse("30s")
            .tuckedAway();

    private KafkaParameters() {}

    static List<Preset> preset(String type, String topic) {
        return List.of(new Preset(
                type,
                TEXTS,
                PropertyTree.EMPTY.with(SERVERS.path(), "localhost:9092").with(TOPIC.path(), topic)));
    }

    static Message summary(Arguments arguments) {
        return TEXTS.message("summary", arguments.get(TOPIC));
    }
}
