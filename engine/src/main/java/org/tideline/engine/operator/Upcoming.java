package org.tideline.engine.operator;

import org.tideline.engine.data.Row;

/** The next few rows of a wire, told ahead so that their state can be fetched early. Not all need come. */
public interface Upcoming {
    /** At most {@link Lookups#MOST}. */
    int size();

    /** Valid until the next call. */
    Row row(int index);
}
