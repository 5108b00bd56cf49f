/** Describes and reads the events in a text, whatever its format and wherever it is kept. */
@NullMarked
package org.tideline.simulator.events;

import org.jspecify.annotations.NullMarked;
