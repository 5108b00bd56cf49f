package org.tideline.engine.state;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.util.Objects;
import org.apache.commons.codec.digest.MurmurHash3;

/**
 * Where Flink puts a key. A key of several fields is placed as a Flink tuple of them is, and a TIMESTAMP as its epoch
 * milliseconds.
 *
 * @param count the setting {@code maxParallelism}
 * @param subtasks the setting {@code parallelism}
 */
public record KeyGroups(int count, int subtasks) {
    public int groupOf(Object key) {
        int hash = 0;
        for (Object part : Keys.parts(key)) {
            hash = 31 * hash
                    + (part instanceof Instant time ? Long.hashCode(time.toEpochMilli()) : Objects.hashCode(part));
        }
        int spread = MurmurHash3.hash32x86(ByteBuffer.allocate(Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(hash)
                .array());
        return spread == Integer.MIN_VALUE ? 0 : Math.abs(spread) % count;
    }

    public int subtaskOf(int group) {
        return group * subtasks / count;
    }

    /** A subtask has the groups from this one up to the next subtask's first. */
    public int firstGroupOf(int subtask) {
        return (subtask * count + subtasks - 1) / subtasks;
    }
}
