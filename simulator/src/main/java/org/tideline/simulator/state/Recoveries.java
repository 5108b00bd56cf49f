package org.tideline.simulator.state;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.checkpoint.CheckpointListener;
import org.tideline.engine.checkpoint.Recovery;

/** Remembers a run's last restore. */
final class Recoveries implements CheckpointListener {
    private @Nullable Recovery last;

    @Override
    public void onRecovery(Recovery recovery) {
        last = recovery;
    }

    Recovery last() {
        return Objects.requireNonNull(last);
    }
}
