package org.tideline.ui.live;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;
import org.tideline.engine.time.Times;
import org.tideline.simulator.live.LiveEvents;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.NodeStatus;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.playback.Playback;

/** Each live partition's watermark at the playhead, with the one that holds the rest back marked. */
final class PartitionWatermarks extends FlowPane {
    private static final Texts TEXTS = Texts.of(PartitionWatermarks.class);
    private static final int MOST_SHOWN = 8;

    private final Playback playback;
    private int used;

    PartitionWatermarks(Playback playback) {
        this.playback = playback;
        getStyleClass().add("partitions");
        playback.statusProperty().subscribe(this::show);
    }

    private void show(Map<String, NodeStatus> statuses) {
        used = 0;
        for (NodeLog node : playback.playhead().moment().recording().nodes()) {
            NodeStatus status = statuses.get(node.id());
            if (status != null
                    && !status.inputs().isEmpty()
                    && node.planned().blueprint().source() instanceof LiveEvents events
                    && !events.isSample()) {
                addAll(node.id(), status.inputs());
            }
        }
        getChildren().remove(used, getChildren().size());
        Parts.showIf(this, used > 0);
    }

    /** Of many partitions, the slowest are shown. */
    private void addAll(String source, List<NodeStatus.Input> partitions) {
        List<NodeStatus.Input> slowestFirst = partitions.stream()
                .sorted(Comparator.comparing(NodeStatus.Input::idle).thenComparingLong(NodeStatus.Input::watermark))
                .toList();
        NodeStatus.Input slowest = slowestFirst.get(0);
        long fastest =
                partitions.stream().mapToLong(NodeStatus.Input::watermark).max().orElseThrow();
        add(TEXTS.text("partitions", source), "caption");
        partitions.stream()
                .filter(slowestFirst.subList(0, Math.min(MOST_SHOWN, partitions.size()))::contains)
                .forEach(partition -> add(partition, partition.watermark() == slowest.watermark(), fastest));
        if (partitions.size() > MOST_SHOWN) {
            add(TEXTS.text("partitions.more", partitions.size() - MOST_SHOWN), "caption");
        }
    }

    private void add(NodeStatus.Input partition, boolean slowest, long fastest) {
        boolean silent = partition.watermark() == Times.NO_WATERMARK;
        String name = Hints.excerpt(partition.name());
        String time = silent
                ? TEXTS.text("partition.silent")
                : playback.wording().times().brief(partition.watermark());
        if (partition.idle()) {
            add(TEXTS.text("partition.idle", name, time), "idle");
        } else if (!slowest || partition.watermark() == fastest) {
            add(TEXTS.text("partition", name, time), "chip");
        } else if (silent || fastest == Times.FINAL_WATERMARK) {
            add(TEXTS.text("partition.holding", name, time), "holding");
        } else {
            add(
                    TEXTS.text("partition.behind", name, time, Durations.spell(fastest - partition.watermark())),
                    "holding");
        }
    }

    /** Labels are reused, since this follows every frame. */
    private void add(String text, String look) {
        if (used == getChildren().size()) {
            getChildren().add(new Label());
        }
        Label label = (Label) getChildren().get(used++);
        label.setText(text);
        if (!label.getStyleClass().contains(look)) {
            label.getStyleClass().setAll("label", look);
        }
    }
}
