package org.tideline.simulator.live;

import java.util.List;
import java.util.Optional;
import org.tideline.simulator.tape.Entry;

/** Takes what a connection has to give. */
public interface Receiver {
    /** Takes the entries in any case, and then waits while too many are waiting for the job. */
    void receive(List<Entry> entries) throws InterruptedException;

    void report(Status status);

    /** The value of one of the run's environment variables. */
    Optional<String> variable(String name);
}
