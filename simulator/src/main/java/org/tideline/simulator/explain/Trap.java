package org.tideline.simulator.explain;

import java.util.Optional;
import org.tideline.simulator.recording.NodeLog;

/** One of the classic mistakes, which a diagnosis looks for at each node. */
interface Trap {
    Optional<Explanation> at(NodeLog node, Phrases phrases);
}
