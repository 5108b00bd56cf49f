package org.tideline.drawing.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Style;
import org.tideline.engine.state.Keys;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Act;
import org.tideline.simulator.recording.Deed;
import org.tideline.simulator.recording.DeedLog;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.Steps;

/** What a node with deeds has under way, in Lanes: its strands, and a line between the rows of each pair. */
final class LaneDeeds {
    private static final Texts TEXTS = Texts.of(LaneDeeds.class);
    private static final int MOST_LOOKED_AT = 100_000;
    private static final int MOST_STRANDS = 500;
    private static final int MOST_LINKS = 1500;

    private final Plot plot;
    private final Sight sight;
    private final LaneGrid grid;
    private final List<Strand> strands = new ArrayList<>();
    private final List<Shape> links = new ArrayList<>();

    LaneDeeds(Plot plot, LaneGrid grid) {
        this.plot = plot;
        this.grid = grid;
        sight = plot.sight;
    }

    void draw() {
        DeedLog log = sight.node().deeds();
        Strands maker = new Strands(plot, grid);
        int end = log.steps().countUpTo(lastStep());
        for (int index = end - 1; index >= Math.max(0, end - MOST_LOOKED_AT) && !isCrowded(); index--) {
            Deed deed = log.get(index);
            if (grid.keys.shows(deed)) {
                maker.of(deed).ifPresent(strands::add);
                if (deed.act() == Act.EMITTED && sight.node().rows().ports().size() > 1) {
                    pair(deed);
                }
            } else if (deed.act() == Act.TIMER_FIRED && deed.key().equals(Keys.NONE)) {
                ruleOff(deed);
            }
        }
        if (isCrowded()) {
            plot.pill(TEXTS.text("crowded"), plot.area.left(), plot.area.top() - plot.sheet.em() * 0.7, Role.MUTED);
            return;
        }
        strands.stream()
                .collect(Collectors.groupingBy(Strand::lane))
                .forEach((lane, own) -> new Tracks(plot, grid, lane).draw(own));
        plot.lines.addAll(links);
    }

    private boolean isCrowded() {
        return strands.size() > MOST_STRANDS || links.size() > MOST_LINKS;
    }

    /** A view of the past has no use for what was done long after it. */
    private int lastStep() {
        long beyond = (long) (2 * plot.across.to() - plot.across.from());
        int step = grid.onTheClock
                ? sight.node().steps().countUpTo((long) plot.across.to())
                : sight.node().watermark().stepReaching(beyond).orElse(Steps.NEVER);
        return sight.node().deeds().size() <= MOST_LOOKED_AT ? sight.step() : Math.min(sight.step(), step);
    }

    /** A timer of no key, such as a mini-batch's, concerns all lanes. */
    private void ruleOff(Deed fired) {
        double x = grid.x(fired);
        if (x >= plot.area.left() && x <= plot.area.right()) {
            links.add(Shape.line(
                    x,
                    plot.area.top(),
                    x,
                    plot.area.bottom(),
                    Sign.FIRED.role.ink(0.6).line(1).withDashes()));
        }
    }

    private void pair(Deed emitted) {
        List<RecordedRow> rows = emitted.used();
        if (rows.size() != 2) {
            return;
        }
        double fromX = grid.x(rows.get(0));
        double toX = grid.x(rows.get(1));
        if (Math.max(fromX, toX) >= plot.area.left() && Math.min(fromX, toX) <= plot.area.right()) {
            boolean lit = sight.highlight().lights(emitted) || emitted.step() == sight.step();
            Style style = Sign.PAIR.role.ink(lit ? 1 : 0.6).line(lit ? 3 : 1.6);
            links.add(Shape.line(fromX, grid.y(rows.get(0)), toX, grid.y(rows.get(1)), style));
            plot.signs.add(Sign.PAIR);
        }
    }
}
