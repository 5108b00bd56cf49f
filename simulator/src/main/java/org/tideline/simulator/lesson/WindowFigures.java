package org.tideline.simulator.lesson;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tideline.engine.data.Row;
import org.tideline.engine.time.Times;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Firing;
import org.tideline.simulator.recording.FiringLog;
import org.tideline.simulator.recording.RecordedFiring;

/** The figures of a node's windows. */
final class WindowFigures {
    private WindowFigures() {}

    /** The last aggregate of the window's newest result. */
    static Reading result(Gauge gauge) {
        return firingsOf(gauge)
                .filter(firing -> firing.result().isPresent())
                .reduce((earlier, later) -> later)
                .map(firing -> {
                    Row row = firing.result().orElseThrow();
                    return gauge.of(gauge.number(row.get(row.schema().size() - 1)), firing, firing.step());
                })
                .orElseGet(gauge::none);
    }

    static Reading fired(Gauge gauge) {
        return ending(gauge)
                .map(firing -> gauge.of((double) firing.clock(), firing, firing.step()))
                .orElseGet(() -> waiting(gauge));
    }

    static Reading firedBy(Gauge gauge) {
        return ending(gauge)
                .flatMap(firing -> gauge.recording()
                        .steps()
                        .event(firing.step())
                        .map(event -> gauge.of((double) event.row().time(), firing, firing.step())))
                .orElseGet(() -> waiting(gauge));
    }

    static Reading start(Gauge gauge) {
        return bound(gauge, Window::start);
    }

    static Reading end(Gauge gauge) {
        return bound(gauge, Window::end);
    }

    static Reading firings(Gauge gauge) {
        return gauge.count(gauge.node().firings().steps().countUpTo(gauge.step()));
    }

    static Reading open(Gauge gauge) {
        return gauge.count(gauge.node().windows().openCount().at(gauge.step()));
    }

    /**
     * The longest that a window waited past its end for its firing, on the replay clock. Those that only the end of
     * the input fires count only if there are no others.
     */
    static Reading latency(Gauge gauge) {
        FiringLog firings = gauge.node().firings();
        return IntStream.range(0, firings.steps().countUpTo(gauge.step()))
                .mapToObj(firings::get)
                .filter(firing -> firing.kind() == Firing.ON_TIME
                        && !firing.window().span().equals(Window.GLOBAL))
                .max(Comparator.comparing(WindowFigures::isBeforeTheEnd).thenComparingLong(WindowFigures::waitOf))
                .map(firing -> gauge.of((double) Math.max(0, waitOf(firing)), firing, gauge.step()))
                .orElseGet(gauge::none);
    }

    private static boolean isBeforeTheEnd(RecordedFiring firing) {
        return firing.node().watermark().at(firing.step()) != Times.FINAL_WATERMARK;
    }

    private static long waitOf(RecordedFiring firing) {
        return firing.clock() - firing.window().span().end();
    }

    private static Reading bound(Gauge gauge, ToLongFunction<Window> side) {
        return gauge.window()
                .map(window -> gauge.of(
                        (double) side.applyAsLong(window.span()),
                        window.endedStep() <= gauge.step() ? window : null,
                        gauge.step()))
                .orElseGet(gauge::none);
    }

    private static Reading waiting(Gauge gauge) {
        return gauge.of(Double.NaN, gauge.window().orElse(null), gauge.step());
    }

    private static Optional<RecordedFiring> ending(Gauge gauge) {
        return firingsOf(gauge).filter(firing -> firing.kind() != Firing.EARLY).findFirst();
    }

    private static Stream<RecordedFiring> firingsOf(Gauge gauge) {
        return gauge.window().stream()
                .flatMap(window -> window.firings().stream())
                .filter(firing -> firing.step() <= gauge.step());
    }
}
