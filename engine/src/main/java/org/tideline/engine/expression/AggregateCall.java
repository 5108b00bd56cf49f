package org.tideline.engine.expression;

import org.jspecify.annotations.Nullable;

/**
 * One call such as {@code SUM(amount)}. Whether the function exists is for its user to say.
 *
 * @param function the name in upper case
 * @param argument null for {@code *}
 */
public record AggregateCall(
        String function, boolean distinct, @Nullable Expression argument) {}
