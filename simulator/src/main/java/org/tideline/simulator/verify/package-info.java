/** Runs a plan on both engines, and compares what reaches its sinks. */
@NullMarked
package org.tideline.simulator.verify;

import org.jspecify.annotations.NullMarked;
