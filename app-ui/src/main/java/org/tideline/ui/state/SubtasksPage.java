package org.tideline.ui.state;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Settings;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.state.Effect;
import org.tideline.simulator.state.Subtask;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;

/** A node expanded into its subtasks at the playhead, beside what its switches would change. */
final class SubtasksPage extends NodePage {
    /** Hot is this many times the rows that the others have on average, with one key above a fair share. */
    private static final double HOT = 1.5;

    private static final int ROWS_THAT_TELL = 20;

    private final Peek peek;
    private final Study<List<Effect>> effects;
    private final Grid<Subtask> table = new Grid<>("subtask-table");
    private final Label verdict = Parts.paragraph("", "footnote");
    private List<Object> shown = List.of();
    private long mostRows = 1;
    private long mostBytes = 1;

    SubtasksPage(Playback playback, Peek peek, NodeChoice watched, Study<List<Effect>> effects, IntConsumer browse) {
        super(playback, watched, "pick-expanded");
        this.peek = peek;
        this.effects = effects;
        table.text("#", 3, subtask -> Integer.toString(subtask.index()))
                .text(TEXTS.text("column.groups"), 8, subtask -> subtask.firstGroup() + "–" + subtask.lastGroup())
                .number(TEXTS.text("column.keys"), 6, subtask -> count(subtask.keys()))
                .bar(
                        TEXTS.text("column.rows"),
                        9,
                        subtask -> count(subtask.rows()),
                        subtask -> (double) subtask.rows() / mostRows)
                .bar(
                        TEXTS.text("column.state"),
                        8,
                        subtask -> bytes(subtask.state().serialisedBytes()),
                        subtask -> (double) subtask.state().serialisedBytes() / mostBytes)
                .text(
                        TEXTS.text("column.busiest"),
                        11,
                        subtask -> subtask.busiestKey() == null
                                ? ""
                                : TEXTS.text("busiest", key(subtask.busiestKey()), subtask.busiestShare()));
        table.setOnMouseClicked(click -> {
            Subtask subtask = table.getSelectionModel().getSelectedItem();
            if (click.getClickCount() == 2 && subtask != null) {
                browse.accept(subtask.index());
            }
        });
        table.setPrefHeight(0);
        verdict.setId("hot-key");
        VBox left = Parts.styled(
                new VBox(row(nodes, setting(Settings.PARALLELISM, () -> PARALLELISMS)), table, verdict), "stack");
        left.setPrefWidth(0);
        HBox.setHgrow(left, Priority.ALWAYS);
        EffectList switches = new EffectList(playback.document(), effects);
        switches.prefWidthProperty().bind(widthProperty().multiply(0.4));
        HBox halves = Parts.styled(new HBox(left, switches), "halves");
        halves.setMinHeight(0);
        setVgrow(halves, Priority.ALWAYS);
        getChildren().add(halves);
    }

    @Override
    void show(Frame frame, NodeLog node) {
        Recording recording = frame.recording();
        Function<Pipeline, Plan> planner = playback.document().variantPlanner();
        effects.measure(node, 0, () -> Effect.at(node.id(), recording, planner));
        List<Object> wanted = List.of(node, frame.step());
        if (!wanted.equals(shown)) {
            peek.look(
                    recording,
                    replay -> replay.subtasks(node.id(), frame.step()),
                    subtasks -> {
                        shown = wanted;
                        fill(subtasks);
                        refresh();
                    },
                    this::fail);
        }
    }

    @Override
    void forget() {
        shown = List.of();
        effects.clear();
    }

    private void fill(List<Subtask> subtasks) {
        Subtask hottest = Collections.max(subtasks, Comparator.comparingLong(Subtask::rows));
        long rows = subtasks.stream().mapToLong(Subtask::rows).sum();
        mostRows = Math.max(1, hottest.rows());
        mostBytes = Math.max(
                1,
                subtasks.stream()
                        .mapToLong(subtask -> subtask.state().serialisedBytes())
                        .max()
                        .orElse(0));
        boolean hot = subtasks.size() > 1
                && rows >= ROWS_THAT_TELL
                && hottest.busiestShare() * subtasks.size() > 1
                && hottest.rows() >= HOT * (rows - hottest.rows()) / (subtasks.size() - 1);
        table.show(subtasks, "");
        table.tone(subtask -> hot && subtask.index() == hottest.index() ? "alarming" : "");
        table.refresh();
        Object busiest = hottest.busiestKey();
        verdict.setText(
                hot && busiest != null
                        ? TEXTS.text(
                                "subtasks.hot",
                                hottest.index(),
                                (double) hottest.rows() / rows,
                                key(busiest),
                                hottest.busiestShare())
                        : TEXTS.text(subtasks.size() == 1 ? "subtasks.one" : "subtasks.hint"));
    }

    @Override
    void fail(String why) {
        shown = List.of();
        table.show(List.of(), why);
        verdict.setText("");
    }
}
