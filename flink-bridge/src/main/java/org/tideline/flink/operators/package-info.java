/** A class for each node type, which says it in Flink's DataStream API. */
@NullMarked
package org.tideline.flink.operators;

import org.jspecify.annotations.NullMarked;
