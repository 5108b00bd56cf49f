package org.tideline.engine.expression;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One call such as {@code SUM(amount)}. Whether the function exists is for its user to say.
 *
 * @param function the name in upper case
 * @param argument null for {@code *}
 * @param options the constants after the first argument, as in {@code PERCENTILE(x, 0.9)}; null for one that reads a
 *     field
 * @param filter the BOOLEAN of {@code FILTER (WHERE …)}, if there is one
 */
public record AggregateCall(
        String function,
        boolean distinct,
        @Nullable Expression argument,
        List<@Nullable Object> options,
        @Nullable Expression filter) {}
