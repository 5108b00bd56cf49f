package org.tideline.drawing.timeline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.Predicate;
import org.tideline.engine.data.Row;
import org.tideline.engine.time.Window;
import org.tideline.simulator.recording.Placement;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.WindowLog;

/**
 * The windows that have opened by the playhead and reach into view.
 *
 * @param complete false if they are a sample of very many
 */
record WindowsInView(List<Entry> entries, boolean complete) {
    private static final int MOST_WINDOWS = 6000;
    private static final int MOST_COUNT_WINDOWS = 300;
    private static final int MOST_STEPS_SEARCHED = 100_000;

    /** A window, and the times that it covers: for a count window, those of its rows. */
    record Entry(RecordedWindow window, Window span) {}

    /** Count windows cover the arrivals of their rows if {@code countsByArrival}, and else their event times. */
    static WindowsInView of(
            Sight sight, Span shown, boolean countsByArrival, Predicate<RecordedWindow> wanted, int effort) {
        WindowLog windows = sight.judge().windows();
        if (windows.areByCount()) {
            return new WindowsInView(countWindows(sight, countsByArrival, wanted), true);
        }
        List<RecordedWindow> found = new ArrayList<>();
        int stride = windows.visitTouching((long) shown.from(), (long) shown.to(), sight.step(), effort, window -> {
            if (wanted.test(window)) {
                found.add(window);
            }
        });
        int thinning = found.size() / MOST_WINDOWS + 1;
        List<Entry> entries = new ArrayList<>();
        for (int index = 0; index < found.size(); index += thinning) {
            entries.add(new Entry(found.get(index), found.get(index).span()));
        }
        return new WindowsInView(entries, stride == 1 && thinning == 1);
    }

    private static List<Entry> countWindows(Sight sight, boolean byArrival, Predicate<RecordedWindow> wanted) {
        int lastStep = Math.min(
                sight.step(), sight.stepsWithin(sight.viewport().arrivals()).to());
        List<RecordedWindow> opened = sight.judge().windows().upTo(lastStep);
        List<Entry> entries = new ArrayList<>();
        long searched = 0;
        int oldest = Math.max(0, opened.size() - MOST_COUNT_WINDOWS);
        for (int index = opened.size() - 1; index >= oldest && searched < MOST_STEPS_SEARCHED; index--) {
            RecordedWindow window = opened.get(index);
            if (wanted.test(window)) {
                searched += Math.min(window.closedStep(), sight.node().steps().last()) - window.step();
                LongSummaryStatistics times = window.placements().stream()
                        .map(Placement::row)
                        .filter(row -> row.step() <= sight.step())
                        .mapToLong(row -> byArrival || row.time() == Row.NO_TIME ? row.arrival() : row.time())
                        .summaryStatistics();
                long margin = (long) ((byArrival
                                        ? sight.viewport().arrivals()
                                        : sight.viewport().times())
                                .length()
                        / 60);
                if (times.getCount() > 0) {
                    entries.add(new Entry(window, new Window(times.getMin() - margin, times.getMax() + margin)));
                }
            }
        }
        Collections.reverse(entries);
        return entries;
    }
}
