package org.tideline.simulator.live;

import java.util.Optional;
import java.util.function.Consumer;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** Says why lines are held back, once that has lasted longer than a writer takes over one record, and when it is over. */
final class WaitNotice {
    private static final Texts TEXTS = Texts.of(WaitNotice.class);
    private static final long PATIENCE_MILLIS = 1000;

    private final Message origin;
    private final Consumer<Message> listener;
    private Optional<Message> reason = Optional.empty();
    private long since;
    private boolean told;

    WaitNotice(Message origin, Consumer<Message> listener) {
        this.origin = origin;
        this.listener = listener;
    }

    void update(Optional<Message> waiting, long now) {
        if (!waiting.equals(reason)) {
            if (told) {
                listener.accept(TEXTS.message("waits.over", origin));
            }
            reason = waiting;
            since = now;
            told = false;
        } else if (!told && waiting.isPresent() && now - since >= PATIENCE_MILLIS) {
            listener.accept(waiting.get());
            told = true;
        }
    }
}
