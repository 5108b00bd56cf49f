package org.tideline.engine.trace;

/** Why a row that is not late has no part in a node's results. */
public enum Drop {
    /** Another row of its key is the one that is kept. */
    DUPLICATE,
    /** Its key is NULL, in a join where that matches nothing. */
    NULL_KEY,
    /** Enough other rows rank above it. */
    OUTRANKED,
    /** It withdraws a row that the node does not know, or no longer does. */
    NOTHING_TO_RETRACT,
    /** For an operator that none of the other reasons fits, so that it needs no words outside its package. */
    BY_RULE
}
