package org.tideline.drawing.timeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tideline.drawing.shape.Lettering;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Scale;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Style;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Firing;
import org.tideline.simulator.recording.RecordedFiring;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.Wording;

/** The windows in Two clocks. Those of different keys that cover the same times are one column. */
final class WindowColumns {
    private static final Texts TEXTS = Texts.of(WindowColumns.class);
    private static final int EFFORT = 6000;
    private static final int MOST_KEYS_NAMED = 6;
    private static final int MOST_LABELS = 150;

    private final Plot plot;
    private final Sight sight;
    private final Scale up;
    private final boolean onTheClock;
    private final WindowsInView windows;
    private final List<Runnable> labelling = new ArrayList<>();
    private final Set<Rect> drawn = new HashSet<>();

    private record Cut(int step, Firing kind) {}

    WindowColumns(Plot plot, Scale up) {
        this.plot = plot;
        this.up = up;
        sight = plot.sight;
        onTheClock = sight.judge().isInProcessingTime();
        Span shown = onTheClock ? sight.viewport().arrivals() : sight.viewport().times();
        windows = WindowsInView.of(
                sight, shown, false, sight::shows, sight.filtersWindows() ? Integer.MAX_VALUE : EFFORT);
    }

    void draw() {
        windows.entries().stream()
                .collect(Collectors.groupingBy(
                        WindowsInView.Entry::span,
                        LinkedHashMap::new,
                        Collectors.mapping(WindowsInView.Entry::window, Collectors.toList())))
                .forEach(this::drawColumn);

        if (windows.complete() && labelling.size() <= MOST_LABELS) {
            plot.labelling.addAll(labelling);
        }
    }

    private void drawColumn(Window span, List<RecordedWindow> keys) {
        int opened = keys.get(0).step();
        int closed = keys.stream().mapToInt(RecordedWindow::closedStep).max().orElseThrow();
        Rect column = onTheClock
                ? new Rect(
                        plot.area.left(),
                        up.pixel(sight.clockUpToNow(closed)),
                        plot.area.right(),
                        up.pixel(span.start()))
                : new Rect(
                        plot.across.pixel(span.start()) + 1,
                        up.pixel(sight.clockUpToNow(closed)),
                        Math.max(plot.across.pixel(span.end()) - 1, plot.across.pixel(span.start()) + 2),
                        up.pixel(sight.clockOf(opened)));
        Rect visible = column.within(plot.area.grown(3));
        if (!column.grown(1).overlaps(plot.area) || (column.width() < 4 && !drawn.add(coarse(visible)))) {
            return;
        }
        Optional<RecordedWindow> lit =
                keys.stream().filter(sight.highlight()::lights).findFirst();
        Style fill = Role.WINDOW.ink(lit.isPresent() ? 0.17 : 0.085).fill();
        plot.ground.add(new Shape.Box(visible, 0, lit.isPresent() ? fill.outlined(Role.WINDOW.ink(), 1.5) : fill));
        if (keys.stream().anyMatch(sight.differing())) {
            plot.markDifference(visible);
        }
        plot.spot(column, lit.orElse(keys.get(0)));
        keys.stream()
                .flatMap(window -> window.firings().stream())
                .filter(firing -> firing.step() <= sight.step())
                .sorted(Comparator.comparingInt(RecordedFiring::index))
                .collect(Collectors.groupingBy(
                        firing -> new Cut(firing.step(), firing.kind()), LinkedHashMap::new, Collectors.toList()))
                .forEach((cut, firings) -> drawCut(visible, cut, firings));
        keys.stream()
                .filter(window -> window.clearedStep() <= sight.step() && window.clearedStep() > window.endedStep())
                .findFirst()
                .ifPresent(window -> drawClearing(visible, up.pixel(sight.clockOf(window.clearedStep()))));
    }

    private void drawCut(Rect column, Cut cut, List<RecordedFiring> firings) {
        double y = Math.rint(up.pixel(sight.clockOf(cut.step())));
        if (y < plot.area.top()
                || y > plot.area.bottom()
                || !drawn.add(new Rect(column.left(), y, column.right(), y))) {
            return;
        }
        Role role = cut.kind() == Firing.LATE ? Role.UPDATE : Role.WINDOW;
        Optional<RecordedFiring> lit =
                firings.stream().filter(sight.highlight()::lights).findFirst();
        Style line = role.ink().line(lit.isPresent() ? 4 : 2);
        plot.rule(column.left(), column.right(), y, cut.kind() == Firing.EARLY ? line.withDashes() : line);
        RecordedFiring first = lit.orElse(firings.get(0));
        plot.spot(new Rect(column.left(), y - 4, column.right(), y + 4), first);
        if (column.width() > plot.sheet.em() * 2) {
            labelling.add(
                    () -> labelCut(column, y, cut.kind(), firings, role).ifPresent(bounds -> plot.spot(bounds, first)));
        }
    }

    private Optional<Rect> labelCut(Rect column, double y, Firing kind, List<RecordedFiring> firings, Role role) {
        Lettering lettering = plot.sheet.smallBold();
        double offset = lettering.size() * (kind == Firing.LATE ? -0.8 : 0.85);
        double top = plot.area.top() - lettering.size() * 1.4;
        Rect own = new Rect(
                Math.max(column.left(), plot.area.left()),
                top,
                Math.min(column.right(), plot.area.right()),
                plot.area.bottom());
        List<Shape.Text> beside = new ArrayList<>();
        for (String results : summaries(firings)) {
            String text = TEXTS.text("cut." + kind.name().toLowerCase(Locale.ROOT), results);
            List<Shape.Text> inside = List.of(
                    new Shape.Text(text, own.left() + 5, y + offset, Shape.Anchor.START, lettering, role.ink()),
                    new Shape.Text(text, own.left() + 5, y - offset, Shape.Anchor.START, lettering, role.ink()),
                    new Shape.Text(text, own.right() - 5, y + offset, Shape.Anchor.END, lettering, role.ink()),
                    new Shape.Text(text, own.right() - 5, y - offset, Shape.Anchor.END, lettering, role.ink()));
            // On its other side, and over another line, a label would seem to belong to that one.
            List<Shape.Text> usualSide =
                    inside.stream().filter(label -> label.y() == y + offset).toList();
            Optional<Rect> placed =
                    plot.labels.placeClearOfLines(inside, own).or(() -> plot.labels.placeOneOf(usualSide, own));
            if (placed.isPresent()) {
                return placed;
            }
            beside.add(new Shape.Text(text, own.left() - 5, y, Shape.Anchor.END, lettering, role.ink()));
        }
        // A narrow column's label may stand in the empty space before it.
        return plot.labels.placeClearOfLines(beside, plot.area);
    }

    /** Ever shorter ways of saying what fired. */
    private List<String> summaries(List<RecordedFiring> firings) {
        Wording wording = sight.wording();
        List<String> named = firings.stream()
                .limit(MOST_KEYS_NAMED)
                .map(firing -> (wording.key(firing.key()) + " "
                                + (firing.places().size() == 0 && firing.isUnchanged()
                                        ? TEXTS.text("unchanged")
                                        : wording.result(firing)))
                        .strip())
                .map(text -> plot.sheet.smallBold().fitted(text, plot.sheet.em() * 14))
                .toList();
        String count = TEXTS.text("results", firings.size());
        return firings.size() > MOST_KEYS_NAMED ? List.of(count) : List.of(String.join(", ", named), count);
    }

    private void drawClearing(Rect column, double at) {
        double y = Shape.crisp(at);
        plot.rule(column.left(), column.right(), y, Role.MUTED.ink().line(1).withDashes());
        Lettering small = plot.sheet.small();
        Rect room = new Rect(column.left(), plot.area.top(), column.right(), plot.area.bottom()).within(plot.area);
        List<Shape.Text> aboveOrBelow = Stream.of(-0.75, 0.8)
                .map(side -> new Shape.Text(
                        TEXTS.text("cleared"),
                        room.right() - 4,
                        y + side * small.size(),
                        Shape.Anchor.END,
                        small,
                        Role.MUTED.ink()))
                .toList();
        labelling.add(() -> plot.labels.placeClearOfLines(aboveOrBelow, room));
    }

    private static Rect coarse(Rect bounds) {
        return new Rect(
                Math.rint(bounds.left() / 2),
                Math.rint(bounds.top() / 2),
                Math.rint(bounds.right() / 2),
                Math.rint(bounds.bottom() / 2));
    }
}
