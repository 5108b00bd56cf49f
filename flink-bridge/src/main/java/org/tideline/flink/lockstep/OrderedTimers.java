package org.tideline.flink.lockstep;

import java.util.Comparator;
import java.util.List;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.runtime.state.KeyExtractorFunction;
import org.apache.flink.runtime.state.KeyGroupRange;
import org.apache.flink.runtime.state.KeyGroupedInternalPriorityQueue;
import org.apache.flink.runtime.state.Keyed;
import org.apache.flink.runtime.state.PriorityComparable;
import org.apache.flink.runtime.state.PriorityQueueSetFactory;
import org.apache.flink.runtime.state.heap.HeapPriorityQueueElement;
import org.apache.flink.runtime.state.heap.HeapPriorityQueueSet;
import org.apache.flink.streaming.api.operators.InternalTimer;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.tideline.engine.state.Values;

/** Flink's own timer queues. Flink leaves open which of two timers for one time fires first; here the smaller key's does. */
record OrderedTimers(KeyGroupRange keyGroups, int allKeyGroups) implements PriorityQueueSetFactory {
    private static final int FIRST_CAPACITY = 128;
    private static final Comparator<TimeWindow> WINDOWS =
            Comparator.comparingLong(TimeWindow::getStart).thenComparingLong(TimeWindow::getEnd);

    @Override
    public <T extends HeapPriorityQueueElement & PriorityComparable<? super T> & Keyed<?>>
            KeyGroupedInternalPriorityQueue<T> create(String name, TypeSerializer<T> serializer) {
        return new HeapPriorityQueueSet<>(
                (first, second) -> compare((InternalTimer<?, ?>) first, (InternalTimer<?, ?>) second),
                KeyExtractorFunction.forKeyedObjects(),
                FIRST_CAPACITY,
                keyGroups,
                allKeyGroups);
    }

    private static int compare(InternalTimer<?, ?> first, InternalTimer<?, ?> second) {
        int order = Long.compare(first.getTimestamp(), second.getTimestamp());
        if (order == 0 && first.getKey() instanceof List) {
            order = Values.compare(first.getKey(), second.getKey());
        }
        return order == 0
                        && first.getNamespace() instanceof TimeWindow one
                        && second.getNamespace() instanceof TimeWindow other
                ? WINDOWS.compare(one, other)
                : order;
    }
}
