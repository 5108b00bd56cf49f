package org.tideline.engine.runtime;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.time.Times;
import org.tideline.engine.trace.TraceEvent;

/**
 * Makes one watermark of those of several inputs, by the rules of Flink 2.3's valve. The node follows the slowest
 * input that counts. An idle input does not count, and after it wakes it counts again only once it has caught up.
 * Flink's two-input operators have no such valve: there, an input counts again as soon as it wakes.
 */
final class WatermarkValve {
    private enum Standing {
        COUNTS,
        IDLE,
        CATCHING_UP
    }

    private final List<Port> inputs;
    private final boolean mustCatchUp;
    private final OperatorContext node;
    private final long[] watermarks;
    private final Standing[] standings;

    WatermarkValve(List<Port> inputs, boolean mustCatchUp, OperatorContext node) {
        this.mustCatchUp = mustCatchUp;
        this.inputs = inputs;
        this.node = node;
        watermarks = new long[inputs.size()];
        standings = new Standing[inputs.size()];
        Arrays.fill(watermarks, Times.NO_WATERMARK);
        Arrays.fill(standings, Standing.COUNTS);
    }

    /** An input's watermarks only rise, and it wakes before it sends one. */
    void onWatermark(int input, long watermark) {
        watermarks[input] = watermark;
        if (watermark >= node.watermark()) {
            standings[input] = Standing.COUNTS;
        }
        trace(input);
        followSlowest();
    }

    void onIdleness(int input, boolean idle) {
        Standing awake = !mustCatchUp || watermarks[input] >= node.watermark() ? Standing.COUNTS : Standing.CATCHING_UP;
        standings[input] = idle ? Standing.IDLE : awake;
        trace(input);
        boolean allIdle = Arrays.stream(standings).allMatch(Standing.IDLE::equals);
        // Only the input that was holding the watermark back can let it go.
        if (!mustCatchUp || (idle && watermarks[input] == node.watermark())) {
            if (allIdle) {
                node.advanceWatermark(Arrays.stream(watermarks).max().orElseThrow());
            } else {
                followSlowest();
            }
        }
        node.setIdle(allIdle);
    }

    void traceInputs() {
        IntStream.range(0, inputs.size()).forEach(this::trace);
    }

    void snapshot(StateOutput out) {
        for (int input = 0; input < watermarks.length; input++) {
            out.writeLong(watermarks[input]);
            out.writeString(standings[input].name());
        }
    }

    void restore(StateInput in) {
        for (int input = 0; input < watermarks.length; input++) {
            watermarks[input] = in.readLong();
            standings[input] = Standing.valueOf(in.readString());
        }
    }

    private void followSlowest() {
        int slowest = -1;
        for (int input = 0; input < watermarks.length; input++) {
            if (standings[input] == Standing.COUNTS && (slowest < 0 || watermarks[input] < watermarks[slowest])) {
                slowest = input;
            }
        }
        if (slowest >= 0) {
            node.advanceWatermark(watermarks[slowest]);
        }
    }

    private void trace(int input) {
        if (node.isTraced()) {
            String name = inputs.get(input).toString();
            boolean idle = standings[input] == Standing.IDLE;
            node.trace(new TraceEvent.InputChanged(node.nodeId(), input, name, watermarks[input], idle));
        }
    }
}
