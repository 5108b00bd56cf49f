package org.tideline.simulator.explain;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.operator.RunFailure;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.state.Backend;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.TraceEvent;
import org.tideline.engine.trace.TraceListener;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.SourceEvent;
import org.tideline.simulator.run.Cancellation;

/** Runs a changed pipeline just until one row of a recording has reached its node again, to see what becomes of it. */
final class Probe {
    private final String node;
    private final @Nullable SourceEvent origin;
    /** How many rows the node receives before it: since its event was read if it has one, else in all. */
    private final int rowsBefore;

    private final @Nullable Window wanted;
    private final boolean needsWindow;

    /** With no wanted window, any will do. */
    Probe(RecordedRow row, @Nullable Window wanted) {
        this.wanted = wanted;
        needsWindow = row.node().hasWindows();
        node = row.node().id();
        origin = row.origin().orElse(null);
        rowsBefore = origin == null
                ? row.index()
                : row.node().rows().during(row.step()).indexOf(row);
    }

    boolean isKeptIn(Plan plan) {
        Watch watch = new Watch();
        try (Job job = new JobSetup(plan).on(Backend.MEMORY).tracedBy(watch).start()) {
            while (!watch.isOver() && job.step()) {
                Cancellation.check();
            }
        } catch (RunFailure failsFirst) {
            return false;
        }
        return watch.kept;
    }

    private final class Watch implements TraceListener {
        private boolean counting = origin == null;
        private int received;
        private boolean kept;

        @Override
        public void on(TraceEvent event) {
            if (event instanceof TraceEvent.EventRead read && origin != null) {
                counting |= read.line() == origin.line() && read.node().equals(origin.node());
            } else if (counting && event.node().equals(node)) {
                if (event instanceof TraceEvent.RowReceived) {
                    received++;
                    kept |= !needsWindow && received == rowsBefore + 1;
                } else if (event instanceof TraceEvent.RowLate && received == rowsBefore + 1) {
                    kept = false;
                } else if (event instanceof TraceEvent.RowAssigned assigned && received == rowsBefore + 1) {
                    kept |= wanted == null || wanted.equals(assigned.window());
                }
            }
        }

        boolean isOver() {
            return origin == null ? received > rowsBefore : counting;
        }
    }
}
