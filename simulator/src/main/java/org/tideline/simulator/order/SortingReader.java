package org.tideline.simulator.order;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Schema;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.EventReader;
import org.tideline.engine.source.InvalidRow;

/**
 * Sorts events by arrival, ties in file order, in bounded memory: runs that are too large to keep go to disk and are
 * merged. An invalid row stays after the event that it followed.
 */
public final class SortingReader implements EventReader {
    private static final int BATCH_ENTRIES = 1024;
    private static final int BATCH_BYTES = 1 << 20;

    /** One sorted run, at its next entry. */
    private static final class Head implements Comparable<Head> {
        final Iterator<Entry> rest;
        final int run;
        Entry entry;

        Head(Iterator<Entry> entries, int run) {
            this.rest = entries;
            this.run = run;
            entry = entries.next();
        }

        @Override
        public int compareTo(Head other) {
            int order = Long.compare(entry.arrival(), other.entry.arrival());
            return order != 0 ? order : Integer.compare(run, other.run);
        }
    }

    private final EventReader unsorted;
    private final long memoryBytes;
    private final EntryCodec codec;
    private final EventBatch batch;
    private final PriorityQueue<Head> heads = new PriorityQueue<>();
    private final List<Entry> run = new ArrayList<>();
    private @Nullable SpillFile spill;
    private long runBytes;
    private long lastArrival = Long.MIN_VALUE;
    private long total;
    private long handedOut;
    private boolean loaded;

    public SortingReader(EventReader unsorted, Schema schema, BitSet wanted, long memoryBytes) {
        this.unsorted = unsorted;
        this.memoryBytes = memoryBytes;
        codec = new EntryCodec(schema, wanted);
        batch = new EventBatch(schema, 0);
    }

    @Override
    public @Nullable EventBatch next() {
        if (!loaded) {
            load();
        }
        if (heads.isEmpty()) {
            return null;
        }
        batch.clear();
        for (int count = 0, bytes = 0; count < BATCH_ENTRIES && bytes < BATCH_BYTES && !heads.isEmpty(); count++) {
            Head head = heads.remove();
            codec.unpack(head.entry, batch);
            bytes += head.entry.memoryUsed();
            handedOut++;
            if (head.rest.hasNext()) {
                head.entry = head.rest.next();
                heads.add(head);
            }
        }
        return batch;
    }

    @Override
    public double progress() {
        return total == 0 ? 0 : (double) handedOut / total;
    }

    @Override
    public void close() {
        try (unsorted) {
            if (spill != null) {
                spill.close();
            }
        }
    }

    private void load() {
        for (EventBatch next = unsorted.next(); next != null; next = unsorted.next()) {
            int index = 0;
            for (InvalidRow invalid : next.invalidRows()) {
                while (index < invalid.before()) {
                    add(codec.pack(next, index++));
                }
                add(codec.pack(invalid, lastArrival));
            }
            while (index < next.size()) {
                add(codec.pack(next, index++));
            }
        }
        if (!run.isEmpty()) {
            heads.add(new Head(sortedRun().iterator(), heads.size()));
        }
        loaded = true;
    }

    private void add(Entry entry) {
        run.add(entry);
        total++;
        lastArrival = entry.arrival();
        runBytes += entry.memoryUsed();
        if (runBytes > memoryBytes) {
            if (spill == null) {
                spill = new SpillFile();
            }
            heads.add(new Head(spill.write(sortedRun()), heads.size()));
            run.clear();
            runBytes = 0;
        }
    }

    private List<Entry> sortedRun() {
        run.sort((left, right) -> Long.compare(left.arrival(), right.arrival()));
        return run;
    }
}
