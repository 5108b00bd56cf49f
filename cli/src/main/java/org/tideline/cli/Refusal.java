package org.tideline.cli;

import java.util.List;
import org.tideline.engine.text.Message;

/** The call or its pipeline is wrong, so nothing was run. */
final class Refusal extends RuntimeException {
    private final transient List<Message> reasons;
    private final int status;

    Refusal(Message reason) {
        this(List.of(reason), ExitStatus.REFUSED);
    }

    Refusal(List<Message> reasons, int status) {
        this.reasons = reasons;
        this.status = status;
    }

    List<Message> reasons() {
        return reasons;
    }

    int status() {
        return status;
    }
}
