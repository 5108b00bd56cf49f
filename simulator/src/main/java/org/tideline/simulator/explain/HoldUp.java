package org.tideline.simulator.explain;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.time.Durations;
import org.tideline.engine.time.Times;
import org.tideline.engine.watermark.WatermarkStrategy;
import org.tideline.simulator.recording.InputLog;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recording;

/**
 * Where a node's watermark is held back at one step: it leads upstream along the slowest inputs.
 *
 * @param path from the node that makes that watermark down to the one that waits
 * @param partition the slowest of that node's, if it has any
 */
record HoldUp(List<NodeLog> path, @Nullable InputLog partition, int step) {
    static HoldUp of(Recording recording, NodeLog waiting, int step) {
        Deque<NodeLog> path = new ArrayDeque<>(List.of(waiting));
        while (!Graph.makesWatermarks(path.getFirst())) {
            NodeLog node = path.getFirst();
            int input = slowest(node, step).map(node.inputs()::indexOf).orElse(0);
            path.addFirst(new Graph(recording).inputsOf(node).get(input));
        }
        return new HoldUp(List.copyOf(path), slowest(path.getFirst(), step).orElse(null), step);
    }

    NodeLog maker() {
        return path.get(0);
    }

    /** Says who holds it back, and why, and lights the path. */
    void tell(Phrases phrases, long needed, Explanation.Builder answer) {
        NodeLog maker = maker();
        Node written = maker.planned().node();
        Message who = partition == null
                ? Phrases.TEXTS.message("holder.node", phrases.node(maker))
                : Phrases.TEXTS.message("holder.partition", phrases.node(maker), Hints.excerpt(partition.name()));
        long watermark = (partition == null ? maker.watermark() : partition.watermark()).at(step);
        answer.light(path.stream().map(NodeLog::id).toList());
        if (WatermarkStrategy.sendsNone(written)) {
            answer.say("held.none", who);
            return;
        }
        if (partition != null || path.stream().anyMatch(node -> node.inputs().size() > 1)) {
            answer.say("held.slowest");
        }
        if (watermark == Times.NO_WATERMARK) {
            answer.say("held.nothingYet", who);
        } else {
            answer.say("held.at", who, phrases.time(watermark));
        }
        WatermarkStrategy.fixedDelayOf(written).ifPresent(delay -> {
            // Its own watermark may be ahead and only wait for the next periodic emission.
            answer.say("held.needs", Durations.format(delay), phrases.time(needed + delay + 1));
        });
        if (maker.isIdle(step)) {
            answer.say("held.idle");
        }
    }

    /** The slowest of those that are not idle or, if all are, the fastest. */
    private static Optional<InputLog> slowest(NodeLog node, int step) {
        Comparator<InputLog> byWatermark =
                Comparator.comparingLong(input -> input.watermark().at(step));
        return node.inputs().stream()
                .filter(input -> !input.isIdle(step))
                .min(byWatermark)
                .or(() -> node.inputs().stream().max(byWatermark));
    }
}
