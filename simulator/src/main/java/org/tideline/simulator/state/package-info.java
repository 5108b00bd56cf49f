/** Measures state by running a plan again: on each backend, up to a step, through a crash or a rescale. */
@NullMarked
package org.tideline.simulator.state;

import org.jspecify.annotations.NullMarked;
