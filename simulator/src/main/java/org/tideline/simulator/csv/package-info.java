/** Reads events from delimited text, and works out how such a file is laid out. */
@NullMarked
package org.tideline.simulator.csv;

import org.jspecify.annotations.NullMarked;
