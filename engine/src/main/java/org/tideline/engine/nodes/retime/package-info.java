/** Moves times between a row's fields and the row itself, as SQL's time attributes need. */
@NullMarked
package org.tideline.engine.nodes.retime;

import org.jspecify.annotations.NullMarked;
