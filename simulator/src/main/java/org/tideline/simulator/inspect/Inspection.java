package org.tideline.simulator.inspect;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one pass over a source's events shows. An event's lag is how far it is behind the newest event before it (in
 * its partition, if there are any); one with a lag is out of order.
 *
 * @param first the earliest event time
 * @param last the latest, far-future events aside
 * @param lagPercentiles over all events, to three significant digits
 * @param gaps the longest stretches by which event time jumped on, longest first
 * @param outliers the first few events from the far future
 */
public record Inspection(
        long rows,
        long invalidRows,
        long first,
        long last,
        long outOfOrder,
        long maxLagMillis,
        List<Percentile> lagPercentiles,
        List<Bucket> lagHistogram,
        int partitions,
        @Nullable KeySpread keys,
        List<Gap> gaps,
        long outlierCount,
        List<Outlier> outliers) {

    /** This share of the events lags by at most so much. */
    public record Percentile(double percent, long lagMillis) {}

    /** The events that lag by more than the bucket before allows, and at most this. */
    public record Bucket(long upToMillis, long rows) {}

    /**
     * How rows are spread over keys.
     *
     * @param complete false if there were too many keys to count; the later ones are then missing
     */
    public record KeySpread(long distinct, boolean complete, List<KeyCount> busiest) {}

    /** One key's rows. */
    public record KeyCount(@Nullable Object key, long rows) {}

    /** No event in order lies between these times; {@code line} is that of the one after. */
    public record Gap(long from, long to, long line) {
        public long millis() {
            return to - from;
        }
    }

    /** An event, and the newest of those around it. */
    public record Outlier(long line, long time, long newestAround) {}

    public long lagAt(double percent) {
        return lagPercentiles.stream()
                .filter(each -> each.percent() == percent)
                .findFirst()
                .orElseThrow()
                .lagMillis();
    }
}
