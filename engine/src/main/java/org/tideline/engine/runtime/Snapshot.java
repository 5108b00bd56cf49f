package org.tideline.engine.runtime;

import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;

/** Everything about a job between two steps, in a form that any backend restores. It lives in memory. */
public final class Snapshot {
    private final byte[] bytes;

    Snapshot(StateOutput written) {
        bytes = written.toByteArray();
    }

    public long size() {
        return bytes.length;
    }

    StateInput open() {
        return new StateInput(bytes);
    }
}
