package org.tideline.simulator.tune;

import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import org.tideline.engine.nodes.window.WindowRules;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.time.Times;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Firing;
import org.tideline.engine.trace.TraceEvent;
import org.tideline.engine.trace.TraceListener;

/** Listens to one run for the figures of a trial. */
final class Observer implements TraceListener {
    private static final class Judge {
        final WindowRules rules;
        long watermark = Times.NO_WATERMARK;
        long rowTime;

        Judge(WindowRules rules) {
            this.rules = rules;
        }
    }

    final FinalResults results = new FinalResults();
    final LongSummaryStatistics latencies = new LongSummaryStatistics();
    /** For each row that was too late, how much more of either knob would have kept it, as far as arithmetic tells. */
    final LongStream.Builder shortfalls = LongStream.builder();

    private final Map<String, Judge> judges = new HashMap<>();
    private LongSupplier clock = () -> 0;
    private long windows;
    private long peakWindows;

    Observer(Plan plan) {
        plan.nodes().stream()
                .filter(WindowRules::isInEventTime)
                .forEach(node -> judges.put(node.id(), new Judge(new WindowRules(node.node()))));
    }

    void watch(Job job) {
        clock = job::clock;
    }

    long peakWindows() {
        return peakWindows;
    }

    @Override
    public void on(TraceEvent event) {
        Judge judge = judges.get(event.node());
        if (judge == null) {
            return;
        }
        if (event instanceof TraceEvent.RowReceived received) {
            judge.rowTime = received.row().time();
        } else if (event instanceof TraceEvent.WatermarkAdvanced advanced) {
            judge.watermark = advanced.watermark();
        } else if (event instanceof TraceEvent.WindowOpened) {
            peakWindows = Math.max(peakWindows, ++windows);
        } else if (event instanceof TraceEvent.RowLate) {
            noteShortfall(judge);
        } else if (!(event instanceof TraceEvent.RowAssigned)) {
            onWindow(event, judge);
        }
    }

    private void onWindow(TraceEvent event, Judge judge) {
        results.on(event);
        if (event instanceof TraceEvent.WindowCleared) {
            windows--;
        } else if (event instanceof TraceEvent.WindowsMerged merge) {
            windows -= merge.parts().size() - 1;
        } else if (event instanceof TraceEvent.WindowFired fired
                && fired.firing() == Firing.ON_TIME
                && judge.watermark != Times.FINAL_WATERMARK) {
            latencies.accept(clock.getAsLong() - fired.window().end());
        }
    }

    private void noteShortfall(Judge judge) {
        // It can follow the final watermark, from a source that was idle. No amount would have kept it.
        if (judge.watermark == Times.FINAL_WATERMARK) {
            return;
        }
        List<Window> own = judge.rules.windowsOf(judge.rowTime);
        long last = own.isEmpty() ? judge.rowTime : own.get(own.size() - 1).lastMillisecond();
        shortfalls.add(judge.watermark - (last + judge.rules.latenessMillis()) + 1);
    }
}
