package org.tideline.simulator.tape;

import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;

/** Hands rounds to the one job that is running, and keeps none. It belongs to that job's thread. */
public final class Conveyor implements Tape, Consumer<Round> {
    private final Queue<Round> waiting = new ArrayDeque<>();

    @Override
    public void accept(Round round) {
        waiting.add(round);
    }

    @Override
    public Reader open() {
        return waiting::poll;
    }

    /** It cannot look ahead. */
    @Override
    public Optional<String> firstLines() {
        return Optional.empty();
    }
}
