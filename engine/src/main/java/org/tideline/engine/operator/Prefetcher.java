package org.tideline.engine.operator;

import java.util.function.ToLongFunction;
import org.tideline.engine.data.Row;
import org.tideline.engine.state.Lookups;
import org.tideline.engine.state.StateTable;

/** Fetches one table's entries for the rows and timers that come next. It changes nothing but the speed. */
public final class Prefetcher<V> {
    private final StateTable<V> table;
    private final StateTable.Toucher<V> toucher;
    private final Lookups lookups = new Lookups();
    private int timersFetched;

    public Prefetcher(StateTable<V> table, StateTable.Toucher<V> toucher) {
        this.table = table;
        this.toucher = toucher;
    }

    /** Fetches each value, and none of its parts. */
    public Prefetcher(StateTable<V> table) {
        this(table, value -> value instanceof String ? 1 : 0);
    }

    /** For a table in which a key has one entry. */
    public void forRows(Upcoming rows, RowKey key) {
        forRows(rows, key, row -> StateTable.ONLY);
    }

    public void forRows(Upcoming rows, RowKey key, ToLongFunction<Row> namespace) {
        if (table.gainsByPrefetching() && rows.size() > 0) {
            long shared = namespace.applyAsLong(rows.row(rows.size() / 2));
            lookups.clear();
            for (int index = 0; index < rows.size(); index++) {
                lookups.add(key.of(rows.row(index)), shared);
            }
            table.prefetch(lookups, toucher);
        }
    }

    /** To be called for each timer that fires. Unless the table shares the timers' namespaces, it has only 0. */
    public void onTimer(Timers timers, boolean sharesNamespaces) {
        if (--timersFetched < 0 && table.gainsByPrefetching()) {
            lookups.clear();
            timers.peek(lookups, sharesNamespaces);
            timersFetched = lookups.size();
            table.prefetch(lookups, toucher);
        }
    }
}
