package org.tideline.codegen.datastream;

import java.util.List;
import java.util.stream.Stream;
import org.tideline.codegen.events.NetworkSource;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.graph.Options;
import org.tideline.codegen.syntax.Chains;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.kafka.Topic;

/** Flink's sources and sinks on the network. A secret stays the name of an environment variable. */
final class Connectors {
    private static final Texts TEXTS = Texts.of(Connectors.class);

    private Connectors() {}

    static String kafkaSource(Site site, NetworkSource live, RowType type) {
        Options options = site.options();
        Topic topic = Topic.of(options.arguments(), site.job().home());
        String start = options.is("startFrom", "time")
                ? "timestamp(" + live.startMillis() + "L)"
                : options.text("startFrom") + "()";
        String reader = "KafkaJson.reader(%s.class, %s, %s)"
                .formatted(
                        type,
                        live.hasMetadata(),
                        live.ingestionTime().map(JavaText::string).orElse("null"));
        return Chains.of(
                "KafkaSource.<" + type + ">builder()",
                "setBootstrapServers(" + JavaText.string(topic.servers()) + ")",
                "setTopics(" + JavaText.string(topic.name()) + ")",
                "setStartingOffsets(OffsetsInitializer." + start + ")",
                options.is("stopAt", "end") ? "setBounded(OffsetsInitializer.latest())" : "",
                topic.client().given().containsKey("isolation.level")
                        ? ""
                        : "setProperty(\"isolation.level\", \"read_committed\")",
                client(topic, "setProperties"),
                "setDeserializer(" + reader + ")",
                "build()");
    }

    static String kafkaSink(Site site) {
        Topic topic = Topic.of(site.options().arguments(), site.job().home());
        RowType type = site.input().type();
        List<String> parts = site.options().texts("key").stream()
                .map(name -> FieldPath.require(type.schema(), name))
                .map(field -> site.expressions().stored(Syntax.of(field), field.type()))
                .toList();
        String key = parts.isEmpty()
                ? "null"
                : parts.size() == 1 ? parts.get(0) : "Arrays.asList(" + String.join(", ", parts) + ")";
        String writer = "KafkaJson.<%s>writer(%s, row -> %s, %s)"
                .formatted(
                        type, JavaText.string(topic.name()), key, site.options().is("timestamp", "event-time"));
        return Chains.of(
                "KafkaSink.<" + type + ">builder()",
                "setBootstrapServers(" + JavaText.string(topic.servers()) + ")",
                client(topic, "setKafkaProducerConfig"),
                "setRecordSerializer(" + writer + ")",
                "setDeliveryGuarantee(DeliveryGuarantee.AT_LEAST_ONCE)",
                "build()");
    }

    /** The stream of a socket's rows, still without times. */
    static String socket(Site site, NetworkSource live, RowType type) {
        Options options = site.options();
        if (options.is("format", "csv")) {
            throw new Inexpressible(TEXTS.message("socket.csv"));
        }
        String fields = options.is("format", "text")
                ? "Json.MAPPER.createObjectNode().put(\"text\", row)"
                : "Json.MAPPER.readValue(row, ObjectNode.class)";
        String clock = live.ingestionTime()
                .map(name -> ".put(" + JavaText.string(name) + ", System.currentTimeMillis())")
                .orElse("");
        String lines = "env.socketTextStream(%s, %s)"
                .formatted(JavaText.string(options.text("host").strip()), options.number("port"));
        // One subtask reads the socket, and the rows keep their order until they have their watermarks.
        return Chains.of(
                lines + site.named(site.stage().id()),
                "filter(row -> !row.isBlank())" + site.helper("lines"),
                "setParallelism(1)",
                "map(row -> Json.MAPPER.treeToValue(%s%s, %s.class))".formatted(fields, clock, type)
                        + site.helper("parse"),
                "setParallelism(1)");
    }

    private static String client(Topic topic, String method) {
        List<String> pairs = topic.client().given().entrySet().stream()
                .flatMap(property -> Stream.of(property.getKey(), property.getValue()))
                .toList();
        return pairs.isEmpty() ? "" : method + "(KafkaJson.client(" + JavaText.strings(pairs) + "))";
    }
}
