package org.tideline.simulator.tape;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tideline.engine.data.Row;

/** Keeps one source's rounds in memory. One thread adds them while others look. */
public final class Capture implements Consumer<Round> {
    private final List<Round> rounds = new ArrayList<>();
    private long reached = Row.NO_TIME;
    private long records;

    @Override
    public synchronized void accept(Round round) {
        reached = round.at();
        if (!round.entries().isEmpty()) {
            rounds.add(round);
            records += round.entries().stream()
                    .filter(Entry.Data.class::isInstance)
                    .count();
        }
    }

    public synchronized long records() {
        return records;
    }

    /** All so far, as if the run had been stopped now; empty until the connection has been made. */
    public synchronized Optional<HeldTape> tape() {
        if (rounds.isEmpty() || !rounds.get(0).showsConnection()) {
            return Optional.empty();
        }
        List<Round> all = new ArrayList<>(rounds);
        if (!all.get(all.size() - 1).isLast()) {
            all.add(Round.of(reached + 1, Entry.Mark.STOPPED));
        }
        return Optional.of(new HeldTape(all));
    }
}
