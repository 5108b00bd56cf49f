package org.tideline.simulator.tape;

import java.util.Map;
import java.util.Optional;

/** The tapes that live sources read in place of what their nodes name, by node id. Threads may share it. */
public final class Tapes {
    private volatile Map<String, Tape> byNode = Map.of();

    public Optional<Tape> of(String node) {
        return Optional.ofNullable(byNode.get(node));
    }

    /** For the plans that are made from now on. */
    public void set(Map<String, ? extends Tape> tapes) {
        byNode = Map.copyOf(tapes);
    }
}
