/** A run, kept so that any moment of it can be looked at. It holds what the engine said and works no rule out again. */
@NullMarked
package org.tideline.simulator.recording;

import org.jspecify.annotations.NullMarked;
