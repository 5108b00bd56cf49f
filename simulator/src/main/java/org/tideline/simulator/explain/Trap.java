package org.tideline.simulator.explain;

import org.tideline.simulator.recording.NodeLog;
import java.util.Optional;
/** One of the classic mistakes, which a diagnosis looks for at each node. */
interface Trap {
    Optional<Explanation> at(NodeLog node, Phrases phrases);
}
