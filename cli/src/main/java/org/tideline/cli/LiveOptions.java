package org.tideline.cli;

import java.util.ArrayList;
import java.util.List;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.flink.Links;
import org.tideline.simulator.kafka.KafkaSinkType;
import org.tideline.simulator.kafka.Topic;
import org.tideline.simulator.live.LiveType;
import picocli.CommandLine.Option;

/** The options of {@code run} for pipelines with live sources or Kafka sinks. */
final class LiveOptions {
    @Option(names = "--record", paramLabel = "[ID=]FILE")
    List<String> record = new ArrayList<>();

    @Option(names = "--record-limit", paramLabel = "SIZE")
    String recordLimit = RecordingFiles.USUAL_LIMIT;

    @Option(names = "--drain")
    boolean drain;

    @Option(names = "--kafka-to-screen")
    boolean kafkaToScreen;

    /** Whether the run shows its rows as they come, and not at its end. */
    boolean applyTo(Plan plan, Catalogue catalogue) {
        boolean live = !record.isEmpty();
        for (Node node : plan.pipeline().nodes()) {
            live |= LiveType.connects(node, catalogue)
                    || (!kafkaToScreen && node.type().equals(KafkaSinkType.TYPE));
        }
        return live;
    }

    /** Makes sure of the topics first, since Flink would take a minute to say little about a wrong one. */
    Links linksOnFlink(Plan plan, PipelineArguments arguments, boolean onCluster) {
        if (!record.isEmpty()) {
            throw new Refusal(Texts.of(LiveOptions.class).message("record.onFlink"));
        }
        Links links = Links.of(plan, arguments.simulator().catalogue(), arguments.folder(), !kafkaToScreen);
        for (Topic topic : links.topicsIn(plan)) {
            if (onCluster && topic.client().hasSecrets()) {
                throw new Refusal(Texts.of(LiveOptions.class).message("live.secretsToCluster", topic.origin()));
            }
            topic.require(System.getenv());
        }
        return links;
    }
}
