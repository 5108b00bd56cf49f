/** Writes the rows that reach sinks as CSV and JSON. */
@NullMarked
package org.tideline.simulator.sink;

import org.jspecify.annotations.NullMarked;
