package org.tideline.simulator.state;

import java.util.List;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.state.Backend;

/**
 * One plan as it ran on the three backends.
 *
 * @param runs in the order of {@link Backend}
 */
public record Backends(Plan plan, List<BackendRun> runs) {
    public BackendRun of(Backend backend) {
        return runs.stream().filter(run -> run.backend() == backend).findFirst().orElseThrow();
    }

    /** The run on the backend that the plan asks for. */
    public BackendRun chosen() {
        return of(plan.settings().backend());
    }

    public Advice advice() {
        return Advice.from(this);
    }
}
