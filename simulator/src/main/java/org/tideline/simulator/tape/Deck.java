package org.tideline.simulator.tape;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Records the input of a run's sources up to a limit. There all recordings stop at one place in the order of the run,
 * so that they replay to exactly its beginning.
 */
public final class Deck {
    private final Map<String, ? extends Consumer<Round>> tracks;
    private long recordsLeft;
    private long bytesLeft;
    private volatile boolean full;

    /** The tracks say, by source, where its rounds go. */
    public Deck(Map<String, ? extends Consumer<Round>> tracks, long mostRecords, long mostBytes) {
        this.tracks = tracks;
        recordsLeft = mostRecords;
        bytesLeft = mostBytes;
    }

    public boolean isFull() {
        return full;
    }

    /** Takes the rounds of one time, by source in file order. */
    public synchronized void record(Map<String, Round> rounds) {
        if (full) {
            return;
        }
        List<Runnable> stopsOfEarlierSources = new ArrayList<>();
        rounds.forEach((source, round) -> {
            Consumer<Round> track = tracks.get(source);
            if (track != null) {
                Round kept = full ? Round.of(round.at(), Entry.Mark.STOPPED) : fitting(round);
                track.accept(kept);
                if (!kept.isLast()) {
                    stopsOfEarlierSources.add(() -> track.accept(Round.of(round.at() + 1, Entry.Mark.STOPPED)));
                }
            }
        });
        if (full) {
            stopsOfEarlierSources.forEach(Runnable::run);
        }
    }

    /** Looks at the tracks while none is ahead of another. */
    public synchronized <T> T betweenRounds(Supplier<T> look) {
        return look.get();
    }

    private Round fitting(Round round) {
        List<Entry> entries = round.entries();
        for (int index = 0; index < entries.size(); index++) {
            Entry entry = entries.get(index);
            bytesLeft -= entry.size();
            recordsLeft -= entry instanceof Entry.Data ? 1 : 0;
            if (bytesLeft < 0 || (recordsLeft == 0 && !round.isLast()) || recordsLeft < 0) {
                full = true;
                boolean fits = bytesLeft >= 0 && recordsLeft == 0;
                List<Entry> kept = new ArrayList<>(entries.subList(0, fits ? index + 1 : index));
                kept.add(Entry.Mark.STOPPED);
                return new Round(round.at(), kept);
            }
        }
        return round;
    }
}
