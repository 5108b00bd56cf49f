package org.tideline.engine.watermark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Alarm;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.time.Times;
import org.tideline.engine.trace.TraceEvent;
import org.tideline.engine.watermark.WatermarkStrategy.FixedDelay;

/** Keeps a watermark for each partition, and moves the node's own to the minimum of those that are not idle. */
public final class WatermarkGenerator implements Alarm {
    private final WatermarkStrategy strategy;
    private final OperatorContext node;
    private Partition[] partitions;
    private final Cell scratch = new Cell();
    private long nextTick = Times.NEVER;

    /** With no partition names there is one nameless partition. */
    public WatermarkGenerator(WatermarkStrategy strategy, List<String> names, OperatorContext node) {
        this.strategy = strategy;
        this.node = node;
        partitions = new Partition[Math.max(1, names.size())];
        Arrays.setAll(partitions, index -> new Partition(index, names.isEmpty() ? null : names.get(index)));
        node.setAlarm(this);
    }

    /** For an input whose partitions are {@linkplain #add added} as they become known. */
    public static WatermarkGenerator withoutPartitions(WatermarkStrategy strategy, OperatorContext node) {
        WatermarkGenerator generator = new WatermarkGenerator(strategy, List.of(), node);
        generator.partitions = new Partition[0];
        return generator;
    }

    public List<String> names() {
        List<String> names = new ArrayList<>();
        for (Partition partition : partitions) {
            if (partition.name != null) {
                names.add(partition.name);
            }
        }
        return names;
    }

    public @Nullable String nameOf(int partitionIndex) {
        return partitions[partitionIndex].name;
    }

    /** The new partition takes the next index, and holds the watermark where it is until it has caught up. */
    public void add(String name) {
        int index = partitions.length;
        partitions = Arrays.copyOf(partitions, index + 1);
        partitions[index] = new Partition(index, name);
    }

    public void begin() {
        for (int index = 0; index < partitions.length; index++) {
            begin(index);
        }
    }

    /** The partition is being read from now on, for the first time or again. */
    public void begin(int partitionIndex) {
        Partition partition = partitions[partitionIndex];
        partition.idle = false;
        restartIdleTimeout(partition);
        trace(partition);
    }

    /** Stops waiting for a partition that has no more to give. */
    public void markIdle(int partitionIndex) {
        markIdle(partitions[partitionIndex]);
        combine();
    }

    /** No partition goes idle until it has begun again. */
    public void pauseIdleTimeouts() {
        for (Partition partition : partitions) {
            partition.idleFrom = Times.NEVER;
        }
    }

    /** Call this once the row has gone downstream: a watermark follows the event that causes it. */
    public void afterEvent(int partitionIndex, Row row) {
        justify(partitions[partitionIndex], strategy.rule().after(row, scratch));
    }

    /** Events before this time lead to a lower watermark than the one given. None do if only each row can tell. */
    public long firstTimeReaching(long watermark) {
        boolean byTime = partitions.length == 1 && partitions[0].name == null;
        return byTime && strategy.rule() instanceof FixedDelay delay
                ? Math.min(watermark, Times.FINAL_WATERMARK - delay.millis() - 1) + delay.millis() + 1
                : Long.MIN_VALUE;
    }

    /** Events from this arrival on may set an alarm, but none that rings before the time that is returned. */
    public long firstRingAfter(long arrival) {
        return Math.min(
                strategy.periodMillis() > 0 ? Times.nextMultiple(arrival, strategy.periodMillis()) : Times.NEVER,
                strategy.idleAfterMillis() > 0 ? arrival + strategy.idleAfterMillis() : Times.NEVER);
    }

    /** As {@link #afterEvent} for each of some events that lie within the two bounds above. */
    public void afterEvents(long newestTime) {
        justify(partitions[0], ((FixedDelay) strategy.rule()).after(newestTime));
    }

    private void justify(Partition partition, long justified) {
        restartIdleTimeout(partition);
        if (justified <= partition.justified) {
            return;
        }
        partition.justified = justified;
        if (strategy.periodMillis() > 0) {
            nextTick = Times.nextMultiple(node.now(), strategy.periodMillis());
            node.wakeAt(nextTick);
            return;
        }
        boolean heldBack = partition.watermark <= node.watermark();
        publish(partition);
        if (heldBack) {
            combine();
        }
    }

    /** Sends the final watermark. */
    public void finish() {
        for (Partition partition : partitions) {
            partition.idle = false;
            partition.justified = Times.FINAL_WATERMARK;
            publish(partition);
        }
        raise(Times.FINAL_WATERMARK);
    }

    @Override
    public long nextRing() {
        if (node.watermark() == Times.FINAL_WATERMARK) {
            return Times.NEVER;
        }
        long next = nextTick;
        for (Partition partition : partitions) {
            next = Math.min(next, partition.idleFrom);
        }
        return next;
    }

    @Override
    public void ring() {
        boolean tick = nextTick <= node.now();
        for (Partition partition : partitions) {
            if (partition.idleFrom <= node.now()) {
                markIdle(partition);
            }
            if (tick && partition.justified > partition.watermark) {
                publish(partition);
            }
        }
        if (tick) {
            nextTick = Times.NEVER;
        }
        combine();
    }

    public void snapshot(StateOutput out) {
        out.writeLong(nextTick);
        for (Partition partition : partitions) {
            out.writeLong(partition.justified);
            out.writeLong(partition.watermark);
            out.writeLong(partition.idleFrom);
            out.writeBoolean(partition.idle);
        }
    }

    public void restore(StateInput in) {
        nextTick = in.readLong();
        for (Partition partition : partitions) {
            partition.justified = in.readLong();
            partition.watermark = in.readLong();
            partition.idleFrom = in.readLong();
            partition.idle = in.readBoolean();
        }
    }

    private void restartIdleTimeout(Partition partition) {
        if (strategy.idleAfterMillis() > 0) {
            partition.idleFrom = node.now() + strategy.idleAfterMillis();
            node.wakeAt(partition.idleFrom);
            if (partition.idle) {
                partition.idle = false;
                trace(partition);
            }
        }
    }

    private void markIdle(Partition partition) {
        partition.idleFrom = Times.NEVER;
        partition.idle = true;
        trace(partition);
    }

    private void publish(Partition partition) {
        partition.watermark = partition.justified;
        trace(partition);
    }

    private void combine() {
        long slowestActive = Times.FINAL_WATERMARK;
        long fastest = Times.NO_WATERMARK;
        boolean allIdle = true;
        for (Partition partition : partitions) {
            fastest = Math.max(fastest, partition.watermark);
            if (!partition.idle) {
                allIdle = false;
                slowestActive = Math.min(slowestActive, partition.watermark);
            }
        }
        raise(allIdle ? fastest : slowestActive);
        if (allIdle) {
            node.setIdle(true);
        }
    }

    private void raise(long combined) {
        if (combined > node.watermark()) {
            node.setIdle(false);
            node.advanceWatermark(combined);
        }
    }

    private void trace(Partition partition) {
        if (partition.name != null && node.isTraced()) {
            node.trace(new TraceEvent.InputChanged(
                    node.nodeId(), partition.index, partition.name, partition.watermark, partition.idle));
        }
    }

    private static final class Partition {
        final int index;
        final @Nullable String name;

        /** Runs ahead of the watermark between periodic ticks. */
        long justified = Times.NO_WATERMARK;

        long watermark = Times.NO_WATERMARK;
        long idleFrom = Times.NEVER;
        boolean idle;

        Partition(int index, @Nullable String name) {
            this.index = index;
            this.name = name;
        }
    }
}
