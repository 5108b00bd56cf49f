package org.tideline.ui.canvas;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tideline.drawing.graph.Figures;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.simulator.recording.NodeStatus;
import org.tideline.ui.controls.States;
import org.tideline.ui.playback.Playback;

/** Puts the figures at the playhead on the cards. */
record LiveCards(Board board, Playback playback) {
    void install() {
        playback.statusProperty().subscribe(status -> show());
        board.document().planProperty().subscribe(plan -> show());
        playback.failureProperty()
                .subscribe(failure -> board.graph()
                        .showFailures(
                                failure == null || failure.node() == null
                                        ? Map.of()
                                        : Map.of(
                                                failure.node(),
                                                failure.message().text())));
    }

    private void show() {
        Map<String, NodeStatus> all = playback.statusProperty().get();
        Plan plan = board.document().planProperty().get();
        TimeDisplay times = playback.wording().times();
        Set<String> lit = new HashSet<>();
        for (Card card : board.graph().cards()) {
            Optional<NodeStatus> status = Optional.ofNullable(all.get(card.id()));
            card.showFigures(status.flatMap(
                            now -> plan.node(card.id()).map(node -> new Figures(node, now, times).all()))
                    .orElse(List.of()));
            status.filter(NodeStatus::holdingBack).ifPresent(holding -> lit.add(card.id()));
            States.set(card, "holding", lit.contains(card.id()));
        }
        for (WireView wire : board.graph().wires()) {
            States.set(
                    wire,
                    "holding",
                    lit.contains(wire.link().from().node())
                            && lit.contains(wire.link().to()));
        }
    }
}
