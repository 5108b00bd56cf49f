package org.tideline.drawing.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Holding;
import org.tideline.engine.trace.MatchEnd;
import org.tideline.simulator.recording.Act;
import org.tideline.simulator.recording.Deed;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.Wording;

/** Turns deeds into strands, as they stand at the playhead. It knows the kinds of deed, and no operator. */
final class Strands {
    private static final Texts TEXTS = Texts.of(Strands.class);
    private static final int MOST_MOVES = 24;

    private final LaneGrid grid;
    private final Plot plot;
    private final Wording wording;
    private final NodeLog node;
    private final int step;

    Strands(Plot plot, LaneGrid grid) {
        this.plot = plot;
        this.grid = grid;
        wording = plot.sight.wording();
        node = plot.sight.node();
        step = plot.sight.step();
    }

    Optional<Strand> of(Deed deed) {
        return switch (deed.act()) {
            case TIMER_SET, TIMER_MOVED -> node.deeds().hasMatches() ? Optional.empty() : timer(deed);
            case HELD -> held(deed);
            case VALUE_CHANGED ->
                deed.value() == null
                        ? Optional.empty()
                        : lasting(
                                deed,
                                Sign.VALUE,
                                () -> deed.detail() + " = " + Hints.excerpt(wording.value(deed.value())));
            case MATCH_GREW -> match(deed);
            case EMITTED -> emitted(deed);
            default -> Optional.empty();
        };
    }

    /** A timer that is moved stays one strand, which its latest setting draws. */
    private Optional<Strand> timer(Deed set) {
        Deed end = set.ending(step).orElse(set);
        if (!end.equals(set) && end.act() == Act.TIMER_MOVED) {
            return Optional.empty();
        }
        List<Deed> settings = set.lineage().limit(MOST_MOVES).toList();
        List<Strand.Knot> knots = new ArrayList<>();
        settings.stream().skip(1).forEach(earlier -> knots.add(new Strand.Knot(grid.due(earlier), Sign.MOVED)));
        double from = settings.stream().mapToDouble(grid::x).min().orElseThrow();

        if (end.act() == Act.TIMER_DELETED) {
            return strand(
                    set, from, Math.max(from, grid.x(end)), Sign.DEAD, false, knots, TEXTS.text("strand.deleted"));
        }
        boolean fired = end.act() == Act.TIMER_FIRED;
        String label = TEXTS.text("strand." + set.detail(), fired ? 1 : 0, time(set.time()));
        double due = grid.due(set);
        return strand(set, Math.min(from, due), due, fired ? Sign.FIRED : Sign.TIMER, !fired, knots, label);
    }

    private Optional<Strand> held(Deed hold) {
        RecordedRow row = hold.row().orElseThrow();
        Window interval = hold.interval().orElse(null);
        if (hold.detail() == Holding.FOR_MATCHES && interval != null) {
            Optional<Deed> release = hold.ending(step);
            String key = Hints.excerpt(wording.key(hold.key()));
            return strand(
                    hold,
                    plot.across.pixel(interval.start()),
                    plot.across.pixel(interval.lastMillisecond()),
                    release.isPresent() ? Sign.LET_GO : Sign.INTERVAL,
                    release.isEmpty(),
                    List.of(),
                    release.map(gone -> TEXTS.text("strand.letGo", key, time(gone.clock())))
                            .orElse(key));
        }
        // Where results are ranked or retracted, they show what is kept.
        return hold.detail() == Holding.AS_CURRENT && interval == null && !node.retracts()
                ? lasting(hold, Sign.KEPT, () -> wording.gist(row.values(), row.key(), false))
                : Optional.empty();
    }

    private Optional<Strand> match(Deed grown) {
        Deed end = grown.ending(step).orElse(grown);
        if (!end.equals(grown) && end.act() == Act.MATCH_GREW) {
            return Optional.empty();
        }
        List<Deed> takings = grown.takings();
        List<Strand.Knot> knots = takings.stream()
                .map(taking -> new Strand.Knot(grid.x(taking.row().orElseThrow()), Sign.PARTIAL))
                .toList();
        double from = knots.get(0).x();
        double last = knots.get(knots.size() - 1).x();
        String steps = takings.stream()
                .map(taking -> Hints.excerpt(taking.detail().toString()))
                .distinct()
                .collect(Collectors.joining(" → "));
        Optional<Double> deadline = grown.deadline().map(grid::due);
        if (end.equals(grown)) {
            return strand(
                    grown,
                    from,
                    deadline.orElse(last),
                    deadline.isPresent() ? Sign.TIMER : Sign.PARTIAL,
                    true,
                    knots,
                    steps);
        }
        if (end.detail() == MatchEnd.COMPLETED) {
            return strand(grown, from, last, Sign.COMPLETE, false, knots, steps);
        }
        return end.detail() == MatchEnd.TIMED_OUT
                ? strand(grown, from, deadline.orElse(last), Sign.TIMED_OUT, false, knots, Sign.TIMED_OUT.title())
                : strand(grown, from, Math.max(last, end.row().map(grid::x).orElse(last)), Sign.DEAD, false, knots, "");
    }

    private Optional<Strand> emitted(Deed deed) {
        List<RecordedRow> used = deed.used();
        boolean ofOwn = used.isEmpty()
                && node.rows().ports().size() == 1
                && !node.deeds().has(Holding.AS_CURRENT);
        Optional<Window> ranked =
                used.size() == 1 ? node.deeds().holdOf(used.get(0)).flatMap(Deed::interval) : Optional.empty();
        if (deed.detail().equals(Port.LATE)
                || !(ofOwn || ranked.isPresent() || node.retracts())
                || deed.origin().isPresent()) {
            return Optional.empty();
        }
        Supplier<String> label = () -> wording.gist(deed.output(), deed.key(), !used.isEmpty() || !node.retracts());
        if (ranked.isPresent()) {
            return deed.ending(step).isPresent()
                    ? Optional.empty()
                    : strand(
                            deed,
                            plot.across.pixel(ranked.get().start()),
                            plot.across.pixel(ranked.get().end()),
                            Sign.VALUE,
                            true,
                            List.of(),
                            label.get());
        }
        if (node.retracts()) {
            return deed.detail().equals(Port.MAIN) ? lasting(deed, Sign.VALUE, label) : Optional.empty();
        }
        double x = grid.x(deed);
        return strand(deed, x, x, Sign.RESULT, false, List.of(), label.get());
    }

    /** A band until the deed that ends it, or else for as far as can be seen. */
    private Optional<Strand> lasting(Deed deed, Sign sign, Supplier<String> label) {
        Optional<Deed> end = deed.ending(step);
        double from = grid.x(deed);
        double to = end.map(grid::x).orElse(plot.area.right() + plot.sheet.em());
        return to <= from || to < plot.area.left()
                ? Optional.empty()
                : strand(deed, from, to, sign, end.isEmpty(), List.of(), label.get());
    }

    private Optional<Strand> strand(
            Deed deed, double from, double to, Sign sign, boolean current, List<Strand.Knot> knots, String label) {
        return to < plot.area.left() || from > plot.area.right()
                ? Optional.empty()
                : Optional.of(new Strand(deed, grid.keys.laneOf(deed), from, to, sign, current, knots, label));
    }

    private String time(long time) {
        return wording.times().brief(time);
    }
}
