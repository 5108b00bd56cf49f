/** Keyed state and timers behind one interface, and their portable snapshots. */
@NullMarked
package org.tideline.engine.state;

import org.jspecify.annotations.NullMarked;
