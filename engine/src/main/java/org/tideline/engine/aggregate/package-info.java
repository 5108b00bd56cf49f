/** Aggregate functions over accumulators of unboxed words. */
@NullMarked
package org.tideline.engine.aggregate;

import org.jspecify.annotations.NullMarked;
