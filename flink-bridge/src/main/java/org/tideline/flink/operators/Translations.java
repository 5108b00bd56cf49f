package org.tideline.flink.operators;

import java.util.Map;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.text.Texts;
import org.tideline.flink.node.NodeFailure;
import org.tideline.flink.node.Translation;
import org.tideline.flink.sql.QueryTranslation;

/** The translation of each node type. */
public final class Translations {
    private static final Map<String, Translation> BY_TYPE = Map.ofEntries(
            Map.entry("inline-source", new ReplayedSource()),
            Map.entry("file-source", new ReplayedSource()),
            Map.entry("generator-source", new ReplayedSource()),
            Map.entry("socket-source", new ReplayedSource()),
            Map.entry("kafka-source", new KafkaSourceTranslation()),
            Map.entry("kafka-sink", new KafkaSinkTranslation()),
            Map.entry("filter", new FilterTranslation()),
            Map.entry("map", new MapTranslation()),
            Map.entry("flat-map", new FlatMapTranslation()),
            Map.entry("key-by", new KeyByTranslation()),
            Map.entry("union", new UnionTranslation()),
            Map.entry("assign-watermarks", new AssignWatermarksTranslation()),
            Map.entry("window", new WindowTranslation()),
            Map.entry("aggregate", new AggregateTranslation()),
            Map.entry("top-n", new TopNTranslation()),
            Map.entry("deduplicate", new DeduplicateTranslation()),
            Map.entry("timeout", new TimeoutTranslation()),
            Map.entry("process", new ProcessTranslation()),
            Map.entry("interval-join", new IntervalJoinTranslation()),
            Map.entry("window-join", new WindowJoinTranslation()),
            Map.entry("connect", new ConnectTranslation()),
            Map.entry("pattern", new PatternTranslation()),
            Map.entry("sql", new QueryTranslation()),
            Map.entry("retime", new RetimeTranslation()),
            Map.entry("sink", new SinkTranslation()));

    private Translations() {}

    public static Translation of(Node node) {
        Translation translation = BY_TYPE.get(node.type());
        if (translation == null) {
            throw new NodeFailure(node.id(), Texts.of(Translations.class).message("type.untranslated", node.type()));
        }
        return translation;
    }
}
