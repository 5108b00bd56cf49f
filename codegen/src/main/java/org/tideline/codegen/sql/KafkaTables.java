package org.tideline.codegen.sql;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.tideline.codegen.events.Feed;
import org.tideline.codegen.events.NetworkSource;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.graph.Options;
import org.tideline.codegen.graph.Remark;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.kafka.Topic;

/** The options of Flink's kafka connector. A secret stays a reference to an environment variable. */
final class KafkaTables {
    private static final Texts TEXTS = Texts.of(KafkaTables.class);
    private static final String KEY = "kafka_key";

    private KafkaTables() {}

    static void source(Place place, Feed feed, Path home) {
        Options options = place.options();
        NetworkSource live = new NetworkSource(feed);
        if (feed.addsTime()) {
            throw new Inexpressible(TEXTS.message("kafka.ingestion"));
        }
        TableDefinition table = topic(place, home)
                .option(
                        "scan.startup.mode",
                        options.is("startFrom", "time") ? "timestamp" : options.text("startFrom") + "-offset");
        if (options.is("startFrom", "time")) {
            table.option("scan.startup.timestamp-millis", Long.toString(live.startMillis()));
        }
        if (options.is("stopAt", "end")) {
            table.option("scan.bounded.mode", "latest-offset");
        }
        if (!options.named("client").containsKey("isolation.level")) {
            table.option("properties.isolation.level", "read_committed");
        }
        if (feed.time().isPresent() && options.number("watermark.every") == 0) {
            table.option("scan.watermark.emit.strategy", "on-event");
        }
        if (feed.time().isPresent() && options.has("watermark.idleAfter")) {
            table.option("scan.watermark.idle-timeout", options.number("watermark.idleAfter") + " ms");
        }
        if (options.is("metadata", true)) {
            table.option("key.format", "raw").option("key.fields", KEY).option("value.fields-include", "EXCEPT_KEY");
        }
        live.describe(place.script().translation(), TEXTS.message("times.text"));
        Map<String, String> metadata = live.hasMetadata()
                ? Map.of(
                        "kafka_partition",
                        "partition",
                        "kafka_offset",
                        "offset",
                        NetworkSource.RECORD_TIME,
                        "timestamp")
                : Map.of();
        new SourceTable(place, feed, table.option("value.format", "json")).define(live.times(), metadata);
    }

    static TableDefinition sink(Place place, Path home) {
        TableDefinition table = topic(place, home);
        Schema schema = place.stage().input().schema();
        List<FieldPath> key = place.options().texts("key").stream()
                .map(name -> FieldPath.require(schema, name))
                .toList();
        List<String> columns =
                key.stream().map(field -> schema.field(field.index()).name()).toList();
        if (key.stream().anyMatch(field -> !field.nested().isEmpty())
                || columns.stream().anyMatch(name -> name.matches("(?s).*[;'\"].*"))) {
            throw new Inexpressible(TEXTS.message("kafka.keyColumns"));
        }
        if (!key.isEmpty()) {
            boolean text = key.size() == 1 && key.get(0).type() == Type.Scalar.STRING;
            table.option("key.format", text ? "raw" : "json").option("key.fields", String.join(";", columns));
            if (!text) {
                place.remark(Remark.Kind.NOTE, TEXTS.message("kafka.keyObject"));
            }
        }
        return table;
    }

    private static TableDefinition topic(Place place, Path home) {
        Topic topic = Topic.of(place.options().arguments(), home);
        TableDefinition table = new TableDefinition("kafka")
                .option("topic", topic.name())
                .option("properties.bootstrap.servers", topic.servers());
        if (topic.client().given().values().stream().anyMatch(value -> value.startsWith("${"))) {
            place.remark(Remark.Kind.NOTE, TEXTS.message("kafka.secrets"));
        }
        // The connector's jar for SQL holds Kafka's classes under another package.
        topic.client()
                .settings("org.apache.flink.kafka.shaded.", value -> value)
                .forEach((name, value) -> table.option("properties." + name, value));
        place.remark(Remark.Kind.NOTE, TEXTS.message("kafka.jar"));
        return table;
    }
}
