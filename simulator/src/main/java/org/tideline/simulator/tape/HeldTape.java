package org.tideline.simulator.tape;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;

/** A finished tape in memory. */
public record HeldTape(List<Round> rounds) implements Tape {
    /** Lines that stand in for a live input. Like a file's, they arrive when their own times say. */
    public static HeldTape ofSample(List<String> lines) {
        List<Entry> entries = new ArrayList<>();
        lines.forEach(line -> entries.add(Entry.Data.line(entries.size() + 1L, line, null)));
        entries.add(Entry.Mark.ENDED);
        return new HeldTape(List.of(new Round(Row.NO_TIME, entries)));
    }

    @Override
    public Reader open() {
        return new Reader() {
            private int next;

            @Override
            public @Nullable Round next() {
                return next < rounds.size() ? rounds.get(next++) : null;
            }

            @Override
            public double progress() {
                return (double) next / rounds.size();
            }
        };
    }
}
