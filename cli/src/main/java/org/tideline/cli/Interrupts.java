package org.tideline.cli;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jline.utils.Signals;
import org.tideline.engine.text.Texts;

/**
 * While it is open, the first Ctrl-C or termination signal asks the work to end, and a second ends the process. A
 * shutdown hook would not do, since the hooks that remove scratch folders run beside it.
 */
final class Interrupts implements AutoCloseable {
    private final Map<String, Object> earlierHandlers = new ConcurrentHashMap<>();

    Interrupts(Terminal terminal, Runnable end) {
        for (String signal : List.of("INT", "TERM")) {
            Object earlier = Signals.register(signal, () -> {
                close();
                end.run();
                terminal.tell(Texts.of(Interrupts.class).message("live.stopping"));
            });
            if (earlier != null) {
                earlierHandlers.put(signal, earlier);
            }
        }
    }

    @Override
    public void close() {
        earlierHandlers.forEach(Signals::unregister);
    }
}
