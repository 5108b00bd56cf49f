package org.tideline.simulator.run;

import java.util.concurrent.CancellationException;

/** Long work is cancelled by interrupting its thread. */
public final class Cancellation {
    private Cancellation() {}

    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
