/** From an event file to a working pipeline. */
@NullMarked
package org.tideline.simulator.importing;

import org.jspecify.annotations.NullMarked;
