package org.tideline.simulator.order;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.EventReader;

/** Keeps each Kafka partition in the order of its offsets: no event arrives before the one above it in its partition. */
public final class PartitionOrder extends ForwardingReader {
    private final int[] fields;
    private final Map<List<@Nullable Object>, Long> latest = new HashMap<>();

    /** The fields together name a partition. */
    public PartitionOrder(EventReader reader, BitSet fields) {
        super(reader);
        this.fields = fields.stream().toArray();
    }

    @Override
    protected void inspect(EventBatch batch) {
        for (int index = 0; index < batch.size(); index++) {
            List<@Nullable Object> partition = new ArrayList<>(fields.length);
            for (int field : fields) {
                partition.add(batch.row(index).get(field));
            }
            batch.setArrivalTime(index, latest.merge(partition, batch.arrivalTime(index), Math::max));
        }
    }
}
