package org.tideline.ui.form;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.time.Durations;

/** The durations that a slider stops at: each second of a lesson, then ever longer strides up to a week. */
record SpanScale(List<Long> stops) {
    private static final List<Long> POSITIVE = Stream.of(
                    "100ms 200ms 500ms 1s 2s 3s 4s 5s 6s 7s 8s 9s 10s 11s 12s 13s 14s 15s 20s 25s 30s 45s",
                    "1min 2min 5min 10min 15min 30min 1h 2h 4h 8h 12h 1d 7d")
            .flatMap(some -> Stream.of(some.split(" ")))
            .map(Durations::parse)
            .toList();

    /** With {@code mayBeOff}, it starts at 0 even if 0 is not a value, since that stands for none. */
    static SpanScale of(ValueKind.Span kind, boolean mayBeOff) {
        List<Long> stops = new ArrayList<>(POSITIVE);
        if (kind.least() <= 0 || mayBeOff) {
            stops.add(0, 0L);
        }
        if (kind.least() < 0) {
            POSITIVE.forEach(stop -> stops.add(0, -stop));
        }
        return new SpanScale(List.copyOf(stops));
    }

    int lastIndex() {
        return stops.size() - 1;
    }

    long millisAt(double index) {
        return stops.get((int) Math.round(index));
    }

    /** A duration between two stops lies half way. */
    double indexOf(long millis) {
        int found = Collections.binarySearch(stops, millis);
        return found >= 0 ? found : Math.max(0, Math.min(lastIndex(), -found - 1.5));
    }
}
