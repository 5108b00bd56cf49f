package org.tideline.flink.operators;

import java.util.Objects;
import org.apache.flink.api.common.state.ReducingState;
import org.apache.flink.api.common.state.ReducingStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.windowing.assigners.WindowAssigner;
import org.apache.flink.streaming.api.windowing.triggers.Trigger;
import org.apache.flink.streaming.api.windowing.triggers.TriggerResult;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.tideline.engine.time.Times;

/** One of Flink's triggers that also fires a window with new rows at the next multiple of a period. */
final class EarlyTrigger extends Trigger<Object, TimeWindow> {
    private final Trigger<Object, TimeWindow> atEnd;
    private final boolean inEventTime;
    private final long periodMillis;
    private final ReducingStateDescriptor<Long> due =
            new ReducingStateDescriptor<>("early-firing", Math::min, Types.LONG);

    EarlyTrigger(WindowAssigner<Object, TimeWindow> windows, long periodMillis) {
        atEnd = windows.getDefaultTrigger();
        inEventTime = windows.isEventTime();
        this.periodMillis = periodMillis;
    }

    @Override
    public TriggerResult onElement(Object row, long time, TimeWindow window, TriggerContext context) throws Exception {
        TriggerResult result = atEnd.onElement(row, time, window, context);
        if (!result.isFire()) {
            long next = Times.nextMultiple(context.getCurrentProcessingTime(), periodMillis);
            context.getPartitionedState(due).add(next);
            context.registerProcessingTimeTimer(next);
        }
        return result;
    }

    @Override
    public TriggerResult onEventTime(long time, TimeWindow window, TriggerContext context) throws Exception {
        TriggerResult result = atEnd.onEventTime(time, window, context);
        if (result.isFire()) {
            cancel(context);
        }
        return result;
    }

    @Override
    public TriggerResult onProcessingTime(long time, TimeWindow window, TriggerContext context) throws Exception {
        boolean fires = Objects.equals(context.getPartitionedState(due).get(), time)
                || (!inEventTime && time == window.maxTimestamp());
        if (fires) {
            cancel(context);
        }
        return fires ? TriggerResult.FIRE : TriggerResult.CONTINUE;
    }

    @Override
    public boolean canMerge() {
        return true;
    }

    /** The row that merges windows sets the early firing of the new one. */
    @Override
    public void onMerge(TimeWindow window, OnMergeContext context) throws Exception {
        atEnd.onMerge(window, context);
    }

    @Override
    public void clear(TimeWindow window, TriggerContext context) throws Exception {
        atEnd.clear(window, context);
        cancel(context);
    }

    private void cancel(TriggerContext context) throws Exception {
        ReducingState<Long> state = context.getPartitionedState(due);
        Long time = state.get();
        if (time != null) {
            context.deleteProcessingTimeTimer(time);
            state.clear();
        }
    }
}
