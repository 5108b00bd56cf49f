/** Puts a source's events into the order of their arrival. */
@NullMarked
package org.tideline.simulator.order;

import org.jspecify.annotations.NullMarked;
