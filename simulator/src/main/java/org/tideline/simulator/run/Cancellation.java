package org.tideline.simulator.run;

import java.util.concurrent.CancellationException;
import org.tideline.engine.runtime.Job;

/** Long work is cancelled by interrupting its thread. */
public final class Cancellation {
    private static final int STEPS_BETWEEN_CHECKS = 4096;

    private Cancellation() {}

    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    public static void runToEnd(Job job) {
        while (job.steps(STEPS_BETWEEN_CHECKS)) {
            check();
        }
    }
}
