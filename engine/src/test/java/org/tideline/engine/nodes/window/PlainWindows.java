package org.tideline.engine.nodes.window;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.tideline.engine.data.Change;
import org.tideline.engine.testing.Printed;
import org.tideline.engine.time.Window;

/** The rules of event-time windows with no thought for speed: a list of windows, scanned whole for each event. */
final class PlainWindows {
    private record Open(String key, long start, long end, long total) {}

    private final LongFunction<List<Window>> assigner;
    private final boolean merging;
    private final long lateness;
    private final List<Open> kept = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();
    private long watermark = Long.MIN_VALUE;
    private long now;

    PlainWindows(LongFunction<List<Window>> assigner, boolean merging, long lateness) {
        this.assigner = assigner;
        this.merging = merging;
        this.lateness = lateness;
    }

    List<String> run(String[] events, long delay) {
        for (String event : events) {
            String[] parts = event.split(" ", -1);
            long time = Long.parseLong(parts[1]);
            now = Long.parseLong(parts[2]);
            receive(parts[0], time, Long.parseLong(parts[3]));
            advance(Math.max(watermark, time - delay - 1));
        }
        advance(Long.MAX_VALUE);
        return lines;
    }

    private void receive(String key, long time, long value) {
        boolean taken = false;
        for (Window own : assigner.apply(time)) {
            List<Open> joined = kept.stream()
                    .filter(open -> open.key.equals(key))
                    .filter(open ->
                            merging ? open.start <= own.end() && own.start() <= open.end : open.start == own.start())
                    .toList();
            Open grown = joined.stream()
                    .reduce(
                            new Open(key, own.start(), own.end(), value),
                            (left, right) -> new Open(
                                    key,
                                    Math.min(left.start, right.start),
                                    Math.max(left.end, right.end),
                                    left.total + right.total));
            if (grown.end - 1 + lateness > watermark) {
                taken = true;
                kept.removeAll(joined);
                kept.add(grown);
                if (grown.end - 1 <= watermark) {
                    fire(grown);
                }
            }
        }
        if (!taken && time + lateness <= watermark) {
            lines.add(Printed.line("late", now, Change.INSERT, List.of(key, time, now, value)));
        }
    }

    private void advance(long raised) {
        kept.stream()
                .filter(open -> open.end - 1 > watermark && open.end - 1 <= raised)
                .forEach(this::fire);
        kept.removeIf(open -> open.end - 1 + lateness <= raised);
        watermark = raised;
    }

    private void fire(Open open) {
        lines.add(Printed.line("out", now, Change.INSERT, List.of(open.key, open.start, open.end, open.total)));
    }
}
