/** The canvas without JavaFX: where cards and wires lie, what the cards say, and all of it as shapes. */
@NullMarked
package org.tideline.drawing.graph;

import org.jspecify.annotations.NullMarked;
