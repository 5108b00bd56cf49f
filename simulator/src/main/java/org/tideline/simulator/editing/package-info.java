/** Changes to a source's events, each of which gives a new node. */
@NullMarked
package org.tideline.simulator.editing;

import org.jspecify.annotations.NullMarked;
