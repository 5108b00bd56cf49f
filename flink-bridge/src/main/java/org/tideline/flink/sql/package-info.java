/** Hands a query to Flink's own planner. */
@NullMarked
package org.tideline.flink.sql;

import org.jspecify.annotations.NullMarked;
