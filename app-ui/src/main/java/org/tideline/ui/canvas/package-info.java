/** The canvas: cards and wires, and the gestures that edit them. */
@NullMarked
package org.tideline.ui.canvas;

import org.jspecify.annotations.NullMarked;
