package org.tideline.simulator.lesson;

import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.tideline.engine.runtime.NodeWork;
import org.tideline.engine.state.KeyGroups;
import org.tideline.engine.state.Keys;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RowLog;
import org.tideline.simulator.recording.StateLog;
import org.tideline.simulator.recording.columns.Range;
import org.tideline.simulator.recording.columns.Series;
import org.tideline.simulator.state.Crash;
import org.tideline.simulator.state.Replay;

/** The figures of a node's state and of the work that it does. */
final class StateFigures {
    private StateFigures() {}

    static Reading entries(Gauge gauge) {
        return now(gauge, StateLog::entries);
    }

    static Reading timers(Gauge gauge) {
        return now(gauge, StateLog::timers);
    }

    static Reading peakEntries(Gauge gauge) {
        return peak(gauge, StateLog::entries);
    }

    static Reading peakBytes(Gauge gauge) {
        return peak(gauge, StateLog::serialisedBytes);
    }

    static Reading writes(Gauge gauge) {
        return gauge.count(work(gauge).stateWrites());
    }

    static Reading hottest(Gauge gauge) {
        return gauge.count(work(gauge).rowsBySubtask().stream().reduce(0L, Math::max));
    }

    static Reading groupOf(Gauge gauge) {
        return placed(gauge, group -> group);
    }

    static Reading subtaskOf(Gauge gauge) {
        return placed(gauge, gauge.recording().plan().settings().keyGroups()::subtaskOf);
    }

    /** The rows that the node would take again after a crash at this moment. */
    static Reading replayed(Gauge gauge) {
        int restored = Crash.after(gauge.step(), gauge.recording()).restored().step();
        RowLog rows = gauge.node().rows();
        return gauge.count(rows.upTo(gauge.step()).size() - rows.upTo(restored).size());
    }

    private static Reading placed(Gauge gauge, IntUnaryOperator ofGroup) {
        RecordedRow row = gauge.event();
        KeyGroups groups = gauge.recording().plan().settings().keyGroups();
        return row.key().equals(Keys.NONE)
                ? gauge.none()
                : gauge.of(ofGroup.applyAsInt(groups.groupOf(row.key())), null, row.step());
    }

    private static Reading now(Gauge gauge, Function<StateLog, Series> part) {
        return gauge.count(gauge.node()
                .state()
                .map(part)
                .map(series -> series.at(gauge.step()))
                .orElse(0L));
    }

    private static Reading peak(Gauge gauge, Function<StateLog, Series> part) {
        return gauge.count(gauge.node().state().map(part).stream()
                .flatMapToLong(series -> Range.upTo(series.steps().countUpTo(gauge.step())).stream()
                        .mapToLong(series.values()::get))
                .max()
                .orElse(0));
    }

    /** A recording does not hold it, so the job runs again. */
    private static NodeWork work(Gauge gauge) {
        try (Replay replay = new Replay(gauge.recording())) {
            return replay.work(gauge.node().id(), gauge.step());
        }
    }
}
