package org.tideline.drawing.backends;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.shape.Scale;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.state.Backend;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.state.BackendRun;
import org.tideline.simulator.state.Backends;
import org.tideline.simulator.state.Figure;
import org.tideline.simulator.state.Reading;

/**
 * A panel for each backend, all on one scale, over the replay clock. It goes on past a recording that the heap ended.
 *
 * @param other a run to draw dashed, or null
 */
public record BackendChart(Backends backends, @Nullable Backends other, Aspect aspect, Sheet sheet) {
    private static final double GAP_EMS = 1.2;

    /** A limit further above the curves than this would flatten them. */
    private static final int FARTHEST_LIMIT = 2;

    public List<Shape> draw(Moment moment) {
        List<Shape> shapes = new ArrayList<>();
        long peak = runs().flatMap(run -> aspect.figures().stream().map(run::peak))
                .max(Long::compare)
                .orElse(0L);
        long limit = Stream.of(Backend.values()).mapToLong(this::limitOn).max().orElse(0);
        long top = Math.max(1, limit <= peak * FARTHEST_LIMIT ? Math.max(peak, limit) : peak);
        for (BackendRun run : backends.runs()) {
            Backend backend = run.backend();
            BackendPanel panel = new BackendPanel(
                    run, aspect, moment, sheet, across(backends.runs().indexOf(run)), top);
            shapes.addAll(panel.draw(
                    other == null ? null : other.of(backend),
                    limitOn(backend),
                    backend == backends.chosen().backend()));
        }
        return shapes;
    }

    /** The time under this pixel, in whichever panel it is. */
    public long clockAt(double x) {
        int count = backends.runs().size();
        return (long) across(Math.max(0, Math.min(count - 1, (int) (x / sheet.width() * count))))
                .value(x);
    }

    private Scale across(int column) {
        LongSummaryStatistics clocks = runs().flatMap(run -> run.of(Figure.HEAP_BYTES).stream())
                .mapToLong(Reading::clock)
                .summaryStatistics();
        long first = clocks.getCount() == 0 ? 0 : clocks.getMin();
        double gap = sheet.em() * GAP_EMS;
        double width = (sheet.width() + gap - 2) / backends.runs().size();
        return new Scale(
                first, Math.max(first + 1, clocks.getMax()), 1 + column * width, 1 + (column + 1) * width - gap);
    }

    private long limitOn(Backend backend) {
        Settings settings = backends.plan().settings();
        if (aspect == Aspect.SIZE && backend != Backend.ROCKSDB) {
            return settings.heapBudgetBytes();
        }
        return aspect == Aspect.CHECKPOINTS && backend == Backend.MEMORY ? settings.checkpointLimitBytes() : 0;
    }

    private Stream<BackendRun> runs() {
        return Stream.concat(Stream.of(backends), Stream.ofNullable(other)).flatMap(each -> each.runs().stream());
    }
}
