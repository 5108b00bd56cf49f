package org.tideline.simulator.tape;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Message;

/** Hands rounds to the one job that is running, and keeps none. It belongs to that job's thread. */
public final class Conveyor implements Tape, Consumer<Round> {
    private final Queue<Round> waiting = new ArrayDeque<>();
    private Consumer<Message> listener = news -> {};

    /** The listener hears what the job {@linkplain Reader#tell tells}. */
    public void onNews(Consumer<Message> listener) {
        this.listener = listener;
    }

    @Override
    public void accept(Round round) {
        waiting.add(round);
    }

    @Override
    public Reader open() {
        return new Reader() {
            @Override
            public @Nullable Round next() {
                return waiting.poll();
            }

            @Override
            public void tell(Message news) {
                listener.accept(news);
            }
        };
    }

    /** It cannot look ahead. */
    @Override
    public Optional<String> firstLines() {
        return Optional.empty();
    }
}
