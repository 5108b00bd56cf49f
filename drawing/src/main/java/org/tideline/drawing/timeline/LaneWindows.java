package org.tideline.drawing.timeline;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.tideline.drawing.shape.Ink;
import org.tideline.drawing.shape.Lettering;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Style;
import org.tideline.engine.state.Keys;
import org.tideline.engine.time.Durations;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Firing;
import org.tideline.simulator.recording.RecordedFiring;
import org.tideline.simulator.recording.RecordedWindow;

/** The windows in Lanes. Sliding ones overlap, so they take turns on several tiers of their lane. */
final class LaneWindows {
    private static final int EFFORT = 300_000;
    private static final int MOST_BOXES = 1500;
    private static final int MOST_TIERS = 6;

    private final Plot plot;
    private final Sight sight;
    private final LaneKeys keys;
    private final IntFunction<Rect> laneBounds;
    private final long slideMillis;

    LaneWindows(Plot plot, LaneKeys keys, IntFunction<Rect> laneBounds) {
        this.plot = plot;
        this.keys = keys;
        this.laneBounds = laneBounds;
        sight = plot.sight;
        slideMillis = sight.judge().planned().node().properties().get("window.slide") instanceof String slide
                ? Durations.parse(slide)
                : 0;
    }

    void draw() {
        // Before the rows are keyed, one lane holds the windows of all keys.
        boolean shared = keys.own().equals(List.of(Keys.NONE));
        if (sight.node().isSource() && !shared) {
            return;
        }
        Predicate<RecordedWindow> wanted = window -> (shared || keys.hasOwnLane(window.keyId()))
                && (window.closedStep() > sight.step() || window.mergedInto().isEmpty());
        WindowsInView windows =
                WindowsInView.of(sight, new Span(plot.across.from(), plot.across.to()), true, wanted, EFFORT);
        Collection<WindowsInView.Entry> boxes = shared
                ? windows.entries().stream()
                        .collect(Collectors.toMap(
                                WindowsInView.Entry::span, entry -> entry, (first, later) -> first, LinkedHashMap::new))
                        .values()
                : windows.entries();
        // Past this they are thinner than their own outlines.
        if (boxes.size() <= MOST_BOXES) {
            boxes.forEach(entry -> draw(entry.window(), entry.span()));
        }
    }

    private void draw(RecordedWindow window, Window span) {
        Rect box = boxOf(laneBounds.apply(keys.laneOf(window.keyId())), span).within(plot.area.grown(8));
        Optional<RecordedFiring> latest = window.firings().stream()
                .filter(firing -> firing.step() <= sight.step() && !firing.isUnchanged())
                .reduce((earlier, later) -> later);
        Role role = latest.filter(firing -> firing.kind() == Firing.LATE).isPresent() ? Role.UPDATE : Role.WINDOW;
        plot.lines.add(new Shape.Box(box, Math.min(5, box.width() / 4), styleOf(window, role)));
        if (sight.differing().test(window)) {
            plot.markDifference(box);
        }
        plot.spot(box, window);
        if (keys.hasOwnLane(window.keyId()) && box.width() > plot.sheet.em() * 1.5) {
            latest.ifPresent(firing -> plot.labelling.add(() -> label(box.within(plot.area), firing, role)));
        }
    }

    /** Dashed while it fills, solid once it has fired, and faint when it is gone. */
    private Style styleOf(RecordedWindow window, Role role) {
        boolean lit = sight.highlight().lights(window);
        if (window.closedStep() <= sight.step()) {
            return role.ink(lit ? 0.16 : 0.05).fill().outlined(role.ink(lit ? 1 : 0.3), lit ? 2.5 : 1);
        }
        boolean fired = window.endedStep() <= sight.step();
        Style style = role.ink(fired ? 0.22 : 0.1).fill().outlined(role.ink(), lit ? 2.5 : 1.3);
        return fired ? style : style.withDashes();
    }

    private Rect boxOf(Rect lane, Window span) {
        long length = span.end() - span.start();
        int tiers = slideMillis == 0 ? 1 : (int) Math.min(MOST_TIERS, (length + slideMillis - 1) / slideMillis);
        int tier = slideMillis == 0 ? 0 : Math.floorMod(Math.floorDiv(span.start(), slideMillis), tiers);
        double margin = Math.max(1.5, lane.height() * 0.08);
        double height = (lane.height() - 2 * margin) / tiers;
        double top = lane.top() + margin + tier * height;
        double left = plot.across.pixel(span.start()) + 1.5;
        return new Rect(
                left, top, Math.max(left + 1, plot.across.pixel(span.end()) - 1.5), top + height - (tiers > 1 ? 2 : 0));
    }

    private void label(Rect box, RecordedFiring firing, Role role) {

        double size = Math.min(plot.sheet.smallBold().size(), Math.max(plot.sheet.em() * 0.75, box.height() * 0.45));
        Lettering lettering = new Lettering(size, true);
        String text = "= " + lettering.fitted(sight.wording().result(firing), plot.sheet.em() * 14);
        Ink ink = role.ink();
        double y = box.top() + Math.min(box.height() / 2, size * (box.height() > 3 * size ? 0.85 : 0.6));
        List<Shape.Text> corners = List.of(
                new Shape.Text(text, box.right() - 5, y, Shape.Anchor.END, lettering, ink),
                new Shape.Text(text, box.right() - 5, box.bottom() - (y - box.top()), Shape.Anchor.END, lettering, ink),
                new Shape.Text(text, box.left() + 5, y, Shape.Anchor.START, lettering, ink));
        plot.labels.placeOneOf(corners, box.grown(1)).ifPresent(bounds -> plot.spot(bounds, firing));
    }
}
