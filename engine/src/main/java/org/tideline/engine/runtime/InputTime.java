package org.tideline.engine.runtime;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.operator.HoldsTimeBack;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.time.Times;

/** Makes a node's watermark and idleness of those of its inputs. */
final class InputTime {
    private final Task node;
    private final @Nullable WatermarkValve valve;
    private final @Nullable HoldsTimeBack holder;
    private final boolean followed;

    InputTime(Task node, PlannedNode planned, Operator operator) {
        this.node = node;
        boolean union = planned.blueprint().unitesInputs()
                || !planned.description().inputs().isTwo();
        valve = node.inputs().size() > 1 ? new WatermarkValve(node.inputs(), union, node) : null;
        holder = operator instanceof HoldsTimeBack holding ? holding : null;
        followed = operator.followsInputWatermarks();
    }

    void begin() {
        if (valve != null) {
            valve.traceInputs();
        }
    }

    void onWatermark(int input, long received) {
        if (valve != null) {
            valve.onWatermark(input, received);
        } else if (holder != null) {
            locating(() -> holder.onInputWatermark(received));
        } else if (followed) {
            node.advanceWatermark(received);
        } else if (received == Times.FINAL_WATERMARK) {
            node.setIdle(false);
            node.advanceWatermark(received);
        }
    }

    void onIdleness(int input, boolean idle) {
        if (valve != null) {
            valve.onIdleness(input, idle);
        } else if (followed) {
            if (holder != null && idle) {
                locating(holder::beforeIdleness);
            }
            node.setIdle(idle);
        }
    }

    void snapshot(StateOutput out) {
        if (valve != null) {
            valve.snapshot(out);
        }
    }

    void restore(StateInput in) {
        if (valve != null) {
            valve.restore(in);
        }
    }

    private void locating(Runnable work) {
        try {
            work.run();
        } catch (TidelineException e) {
            throw node.located(e);
        }
    }
}
