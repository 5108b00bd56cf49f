/** Durations, instants and windows, and how they are spelled. */
@NullMarked
package org.tideline.engine.time;

import org.jspecify.annotations.NullMarked;
