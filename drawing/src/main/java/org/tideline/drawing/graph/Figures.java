package org.tideline.drawing.graph;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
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
    private static final int MOST_BESIDE_WORDS = 99;
    private static final int MOST_IN_FULL = 9999;

    /** Their number does not change during a run, so that cards keep their size. */
    public List<Figure> all() {
        List<Figure> figures = new ArrayList<>();
        Category category = node.description().category();
        if (category == Category.SOURCES) {
            figures.add(plain("figure.events", pair("figure.someOf", status.received(), status.receivedInAll())));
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
        status.state().ifPresent(size -> figures.add(state(size.entries(), size.timers())));
        return figures;
    }

    private Figure rows() {
        int in = status.received();
        boolean oneForOne = status.emitted().size() < 2 && status.emitted().getOrDefault(Port.MAIN, in) == in;
        return plain(
                "figure.rows",
                oneForOne
                        ? TEXTS.text("figure.number", in)
                        : pair("figure.inAndOut", in, status.emitted().getOrDefault(Port.MAIN, 0)));
    }

    private Figure state(long entries, long timers) {
        String about = status.stateIsCurrent() ? "" : "≈ ";
        return Math.max(entries, timers) <= MOST_BESIDE_WORDS
                ? plain("figure.state", about + TEXTS.text("figure.stateSize", entries, timers))
                : plain("figure.stateAndTimers", about + pair("figure.both", entries, timers));
    }

    /** Two long numbers would not fit on one line of a card. */
    private static String pair(String key, long first, long second) {
        return TEXTS.text(key, brief(first), brief(second));
    }

    /** Rounded down, so that it never claims rows that have not come. */
    private static Object brief(long count) {
        if (count <= MOST_IN_FULL) {
            return count;
        }
        NumberFormat compact = NumberFormat.getCompactNumberInstance(
                Locale.forLanguageTag(TEXTS.text("figure.language")), NumberFormat.Style.SHORT);
        compact.setMaximumFractionDigits(2);
        return compact.format(new BigDecimal(count)
                .round(new MathContext(3, RoundingMode.DOWN))
                .longValue());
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
