package org.tideline.engine.checkpoint;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;

/** Passes rows on at once, and keeps those of files in the journal, from which a resumed run writes its files anew. */
final class JournalledOutlet implements Outlet {
    private final Outlet outlet;
    private final Journal journal;
    private final Map<String, RowWriter> files = new HashMap<>();

    JournalledOutlet(Outlet outlet, Journal journal) {
        this.outlet = outlet;
        this.journal = journal;
    }

    @Override
    public RowWriter open(Target target) {
        RowWriter direct = outlet.open(target);
        if (target.file() == null) {
            return direct;
        }
        files.put(target.node(), direct);
        RowWriter kept = journal.open(target);
        return (at, row) -> {
            kept.write(at, row);
            direct.write(at, row);
        };
    }

    @Override
    public void confirm() {
        outlet.confirm();
    }

    /** Gives the files the rows from before the checkpoint that was restored. */
    void catchUp() {
        journal.replayInto(target -> requireNonNull(files.get(target.node())));
    }
}
