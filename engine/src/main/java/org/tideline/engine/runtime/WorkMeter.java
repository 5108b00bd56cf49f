package org.tideline.engine.runtime;

import java.util.Arrays;
import java.util.List;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.state.Accesses;
import org.tideline.engine.state.KeyGroups;
import org.tideline.engine.state.Keys;

/** Counts one node's work, in a job that was asked to. */
final class WorkMeter {
    final Accesses accesses = new Accesses();

    private final KeyGroups groups;
    private final List<RowKey> keys;
    private final long[] rows;

    WorkMeter(List<StreamShape> inputs, KeyGroups groups) {
        this.groups = groups;
        keys = inputs.stream().map(RowKey::new).toList();
        rows = new long[groups.subtasks()];
    }

    void count(int input, Row row) {
        count(keys.get(input).of(row));
    }

    void count(Object key) {
        rows[key.equals(Keys.NONE) ? 0 : groups.subtaskOf(groups.groupOf(key))]++;
    }

    NodeWork work() {
        return new NodeWork(
                accesses.reads(), accesses.writes(), Arrays.stream(rows).boxed().toList());
    }
}
