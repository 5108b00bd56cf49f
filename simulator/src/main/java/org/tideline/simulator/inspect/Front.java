package org.tideline.simulator.inspect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import org.tideline.engine.data.Row;

/** Follows the newest event time, a few events behind the reading, to tell true gaps from far-future outliers. */
final class Front {
    private static final int MOST_GAPS = 3;
    private static final int MOST_OUTLIERS = 10;
    private static final int RING = 16;

    private final long[] times = new long[RING];
    private final long[] lines = new long[RING];
    private final List<Inspection.Gap> gaps = new ArrayList<>();
    private final List<Inspection.Outlier> outliers = new ArrayList<>();

    private long seen;
    private long judged;
    private long newest = Row.NO_TIME;
    private long outlierCount;

    void add(long time, long line) {
        times[(int) (seen % RING)] = time;
        lines[(int) (seen % RING)] = line;
        if (++seen - judged > FarFuture.NEIGHBOURS) {
            judgeNext();
        }
    }

    void finish() {
        while (judged < seen) {
            judgeNext();
        }
    }

    long newest() {
        return newest;
    }

    List<Inspection.Gap> gaps() {
        return List.copyOf(gaps);
    }

    List<Inspection.Outlier> outliers() {
        return List.copyOf(outliers);
    }

    long outlierCount() {
        return outlierCount;
    }

    private void judgeNext() {
        long index = judged++;
        long time = timeAt(index);
        long line = lines[(int) (index % RING)];
        if (time <= newest) {
            return;
        }
        OptionalLong around = FarFuture.newestAround(index, seen, this::timeAt);
        if (around.isPresent()) {
            if (outlierCount++ < MOST_OUTLIERS) {
                outliers.add(new Inspection.Outlier(line, time, around.getAsLong()));
            }
            return;
        }
        if (newest != Row.NO_TIME
                && (gaps.size() < MOST_GAPS
                        || time - newest > gaps.get(MOST_GAPS - 1).millis())) {
            gaps.add(new Inspection.Gap(newest, time, line));
            gaps.sort(Comparator.comparingLong(gap -> -gap.millis()));
            gaps.subList(Math.min(gaps.size(), MOST_GAPS), gaps.size()).clear();
        }
        newest = time;
    }

    private long timeAt(long index) {
        return times[(int) (index % RING)];
    }
}
