package org.tideline.drawing.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tideline.engine.operator.Category;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.simulator.recording.NodeStatus;

/** Chooses and words the figures that a card shows. */
public record Figures(PlannedNode node, NodeStatus status, TimeDisplay times) {
    private static final Texts TEXTS = Texts.of(Figures.class);
    private static final int MOST_INPUTS = 4;

    /** Their number does not change during a run, so that cards keep their size. */
    public List<Figure> all() {
        List<Figure> figures = new ArrayList<>();
        Category category = node.description().category();
        if (category == Category.SOURCES) {
            figures.add(plain("figure.events", TEXTS.text("figure.someOf", status.received(), status.receivedInAll())));
        } else if (status.openWindows().isEmpty()) {
            figures.add(rows());
        }
        if (status.keys().isPresent() && status.state().isEmpty() && category != Category.SINKS) {
            figures.add(plain(
                    "figure.keys", TEXTS.text("figure.number", status.keys().getAsInt())));
        }
        inputs().forEach(figures::add);
        figures.add(new Figure(
                TEXTS.text(status.inputs().isEmpty() ? "figure.watermark" : "figure.minimum"),
                watermark(status.watermark(), status.idle()),
                "watermark"));
        status.openWindows().ifPresent(open -> {
            figures.add(0, rows());
            figures.add(plain("figure.openWindows", TEXTS.text("figure.number", open)));
        });
        status.gauges()
                .forEach((gauge, count) -> figures.add(plain("figure." + gauge, TEXTS.text("figure.number", count))));
        status.state()
                .ifPresent(size -> figures.add(plain(
                        "figure.state",
                        (status.stateIsCurrent() ? "" : "≈ ")
                                + TEXTS.text("figure.stateSize", size.entries(), size.timers()))));
        return figures;
    }

    private Figure rows() {
        int in = status.received();
        boolean oneForOne = status.emitted().size() < 2 && status.emitted().getOrDefault(Port.MAIN, in) == in;
        return plain(
                "figure.rows",
                oneForOne
                        ? TEXTS.text("figure.number", in)
                        : TEXTS.text("figure.inAndOut", in, status.emitted().getOrDefault(Port.MAIN, 0)));
    }

    /** Of many, the slowest: they are the ones that matter. */
    private Stream<Figure> inputs() {
        Comparator<NodeStatus.Input> slowest =
                Comparator.comparing(NodeStatus.Input::idle).thenComparingLong(NodeStatus.Input::watermark);
        List<NodeStatus.Input> inputs = status.inputs();
        return (inputs.size() <= MOST_INPUTS
                        ? inputs.stream()
                        : inputs.stream().sorted(slowest).limit(MOST_INPUTS))
                .map(input -> new Figure(
                        "↳ " + input.name(),
                        watermark(input.watermark(), input.idle()),
                        !input.idle() && input.watermark() <= status.watermark() ? "watermark" : "ahead"));
    }

    private String watermark(long time, boolean idle) {
        return idle ? TEXTS.text("figure.idle", times.brief(time)) : times.brief(time);
    }

    private static Figure plain(String key, String value) {
        return new Figure(TEXTS.text(key), value, "plain");
    }
}
