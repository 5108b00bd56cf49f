package org.tideline.engine.runtime;

import java.util.List;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.Prefetcher;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.operator.Upcoming;
import org.tideline.engine.state.KeyedState;

/** Tells an operator of the rows that come next, and fetches their keys' state for one that does not see to it. */
final class Foresight {
    private final Operator operator;
    private final Prefetcher<?>[] prefetchers;
    private final List<RowKey> keys;

    Foresight(Operator operator, KeyedState state, List<StreamShape> inputs) {
        this.operator = operator;
        prefetchers = state.tables().stream().map(Prefetcher::new).toArray(Prefetcher<?>[]::new);
        keys = inputs.stream().map(RowKey::new).toList();
    }

    void foresee(int input, Upcoming rows) {
        if (!operator.foresee(input, rows)) {
            for (Prefetcher<?> prefetcher : prefetchers) {
                prefetcher.forRows(rows, keys.get(input));
            }
        }
    }
}
