/** Append-only columns that hold a long run in a few bytes a value. */
@NullMarked
package org.tideline.simulator.recording.columns;

import org.jspecify.annotations.NullMarked;
