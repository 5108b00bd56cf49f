/** Reads times in the many ways that they are spelled, and spells them. */
@NullMarked
package org.tideline.simulator.times;

import org.jspecify.annotations.NullMarked;
