/** Runs all of a job's operators in one of Flink's tasks, on the replay clock, so that nothing is left to a race. */
@NullMarked
package org.tideline.flink.lockstep;

import org.jspecify.annotations.NullMarked;
