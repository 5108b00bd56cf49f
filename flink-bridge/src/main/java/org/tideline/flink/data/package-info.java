/** Tideline's rows, keys and accumulators as Flink's types. */
@NullMarked
package org.tideline.flink.data;

import org.jspecify.annotations.NullMarked;
