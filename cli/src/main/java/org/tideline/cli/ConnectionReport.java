package org.tideline.cli;

import java.util.function.BiConsumer;
import org.tideline.simulator.live.Status;

/** What the command says about connections. A failure is left out, since it is told when it has ended the run. */
record ConnectionReport(Terminal terminal) implements BiConsumer<String, Status> {
    @Override
    public void accept(String source, Status status) {
        if (status.phase() != Status.Phase.FAILED) {
            terminal.err().println(Terminal.harmless(status.message().text()));
        }
    }
}
