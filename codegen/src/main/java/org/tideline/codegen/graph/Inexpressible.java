package org.tideline.codegen.graph;

import org.tideline.engine.text.Message;
import org.tideline.engine.text.TidelineException;

/** A target has no way to say what a node, or a whole pipeline, does. */
public final class Inexpressible extends TidelineException {
    public Inexpressible(Message what) {
        super(what);
    }
}
