package org.tideline.drawing.timeline;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.tideline.engine.data.Row;
import org.tideline.engine.time.Times;
import org.tideline.engine.trace.TimerKind;
import org.tideline.simulator.recording.Deed;
import org.tideline.simulator.recording.DeedLog;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RowLog;
import org.tideline.simulator.recording.Steps;
import org.tideline.simulator.recording.columns.Range;

/** The lie of a node's rows, from an even sample of them: where to look, and which keys deserve a lane. */
public final class Survey {
    private static final int SAMPLES = 4096;
    private static final int KNOTS = 32;
    private static final int ROWS_IN_A_VIEW = 400;
    /** Each has an interval and lines to its partners. */
    private static final int JOINED_ROWS_IN_A_VIEW = 50;

    private static final double WINDOWS_IN_A_VIEW = 3.5;
    private static final double PLAYHEAD_SHARE = 0.75;
    private static final int SPREADS_TO_AN_OUTLIER = 20;

    private final Focus focus;
    private final long[] arrivals;
    private final long[] times;
    private final long[] knotArrivals;
    private final long[] knotTimes;
    private final List<Object> busiestKeys;
    private final Viewport whole;

    public Survey(Focus focus) {
        this.focus = focus;
        RowLog rows = focus.node().rows();
        int count = Math.min(SAMPLES, rows.size());
        List<RecordedRow> sample = IntStream.range(0, count)
                .mapToObj(index -> rows.get(sampled(index, count, rows.size())))
                .toList();
        arrivals = sample.stream().mapToLong(RecordedRow::arrival).toArray();
        times = sample.stream()
                .mapToLong(row -> row.time() == Row.NO_TIME ? row.arrival() : row.time())
                .toArray();
        knotArrivals = medians(arrivals);
        knotTimes = medians(times);
        Map<Object, Long> counts = sample.stream()
                .collect(Collectors.groupingBy(RecordedRow::key, LinkedHashMap::new, Collectors.counting()));
        busiestKeys = counts.keySet().stream()
                .sorted(Comparator.comparing(counts::get).reversed())
                .toList();
        Steps steps = focus.node().steps();
        Span clock = Span.of(steps.clock(0), steps.clock(steps.last()));
        boolean ends = focus.node().watermark().latest() == Times.FINAL_WATERMARK;
        // A stream that is still open gets room to grow into, so that the axis holds still for a while.
        long room = ends ? 0 : Math.min(60_000, 2 * focus.judge().windows().longestMillis());
        whole = new Viewport(
                withDeeds(usualTimes(clock), false).padded(0.03, focus.node().hasDeeds() ? 0.1 : 0.03),
                withDeeds(clock, true).including(steps.clock(0) + room).padded(0.07, 0.08));
    }

    public Focus focus() {
        return focus;
    }

    /** All of the run, but for times so far off that they would squeeze the rest into a line. */
    public Viewport whole() {
        return whole;
    }

    /** The view to start with: all of a short run; of a long one, the stretch around this time on the clock. */
    public Viewport around(long clock) {
        Span all = whole.arrivals();
        int rows = focus.node().rows().size();
        boolean joins = focus.node().hasDeeds() && focus.node().rows().ports().size() > 1;
        int fitting = joins ? JOINED_ROWS_IN_A_VIEW : ROWS_IN_A_VIEW;
        double length = Math.max(
                all.length() * fitting / Math.max(1, rows),
                focus.judge().windows().longestMillis() * WINDOWS_IN_A_VIEW);
        if (rows <= fitting || length > all.length() / 2) {
            return clock <= all.to()
                    ? whole
                    : new Viewport(whole.times(), all.including(clock).padded(0, 0.08));
        }
        double earliest = focus.node().steps().clock(0) - length * 0.07;
        double from = Math.max(earliest, clock - length * PLAYHEAD_SHARE);
        Span shown = new Span(from, from + length);
        double first = usualTimeAt(shown.from());
        double last = usualTimeAt(shown.to());
        return last - first > length / 100
                ? new Viewport(new Span(first, last).padded(0.1, 0.02), shown)
                : new Viewport(whole.times(), shown);
    }

    /** A view of the same size that has moved just enough to show this time on the clock. */
    public Viewport following(Viewport view, long clock) {
        Span shown = view.arrivals();
        double margin = shown.length() * 0.05;
        double shift = Math.max(0, clock - (shown.to() - margin)) + Math.min(0, clock - (shown.from() + margin));
        return moved(view, shift);
    }

    /** The view moved along the run, by this much of the clock. */
    public Viewport moved(Viewport view, double shift) {
        double middle = (view.arrivals().from() + view.arrivals().to()) / 2;
        return new Viewport(
                view.times().shifted(usualTimeAt(middle + shift) - usualTimeAt(middle)),
                view.arrivals().shifted(shift));
    }

    /** The keys in the sample, those with most rows first. */
    public List<Object> busiestKeys() {
        return busiestKeys;
    }

    /** The event time of the usual row that arrives at this time. Beyond the rows, both clocks run alike. */
    private double usualTimeAt(double clock) {
        int next = Range.upTo(knotArrivals.length).countWhile(knot -> knotArrivals[knot] <= clock);
        if (knotArrivals.length == 0) {
            return clock;
        }
        if (next == 0 || next == knotArrivals.length) {
            int nearest = Math.max(0, next - 1);
            return knotTimes[nearest] + (clock - knotArrivals[nearest]);
        }
        double share = (clock - knotArrivals[next - 1]) / (knotArrivals[next] - knotArrivals[next - 1]);
        return knotTimes[next - 1] + share * (knotTimes[next] - knotTimes[next - 1]);
    }

    /** With the times that timers and held rows reach out to, unless they are far off. */
    private Span withDeeds(Span rows, boolean onTheClock) {
        DeedLog deeds = focus.node().deeds();
        Span near = rows.padded(2, 2);
        Span span = rows;
        for (int index = 0; index < deeds.size(); index += deeds.size() / SAMPLES + 1) {
            Deed deed = deeds.get(index);
            List<Long> reached = deed.act().setsTimer() && onTheClock == (deed.detail() != TimerKind.EVENT_TIME)
                    ? List.of(deed.time())
                    : deed.interval()
                            .filter(interval -> !onTheClock)
                            .map(interval -> List.of(interval.start(), interval.end()))
                            .orElse(List.of());
            for (long time : reached) {
                span = time >= near.from() && time <= near.to() ? span.including(time) : span;
            }
        }
        return span;
    }

    private Span usualTimes(Span clock) {
        long[] sorted = LongStream.of(times).sorted().toArray();
        if (sorted.length == 0) {
            return clock;
        }
        long low = sorted[sorted.length / 4];
        long high = sorted[(sorted.length - 1) * 3 / 4];
        long reach = SPREADS_TO_AN_OUTLIER
                * Math.max(high - low, Math.max(5000, focus.judge().windows().longestMillis()));
        LongSummaryStatistics usual = LongStream.of(sorted)
                .filter(time -> sorted.length < 4 || (time >= low - reach && time <= high + reach))
                .summaryStatistics();
        Span span = Span.of(usual.getMin(), usual.getMax());
        if (focus.judge().isInProcessingTime()) {
            return span;
        }
        Span[] withWindows = {span};
        focus.judge().windows().visitTouching(usual.getMin(), usual.getMax(), Steps.NEVER, SAMPLES, window -> {
            if (window.span().end() - window.span().start() <= Math.max(60_000, 4 * span.length())) {
                withWindows[0] = withWindows[0]
                        .including(window.span().start())
                        .including(window.span().end());
            }
        });
        return withWindows[0];
    }

    /** Evenly spread, but scattered within each stretch so as not to fall in step with keys that take turns. */
    private static int sampled(int index, int count, int rows) {
        if (count == rows || index == 0) {
            return index;
        }
        double scatter = index == count - 1 ? 0.999_999 : (index * 0.618_033_988_7) % 1;
        return (int) ((index + scatter) * rows / count);
    }

    private static long[] medians(long[] values) {
        int knots = Math.min(KNOTS, (values.length + KNOTS - 1) / KNOTS);
        return IntStream.range(0, knots)
                .mapToLong(knot -> {
                    long[] part = Arrays.copyOfRange(
                            values, knot * values.length / knots, (knot + 1) * values.length / knots);
                    Arrays.sort(part);
                    return part[part.length / 2];
                })
                .toArray();
    }
}
