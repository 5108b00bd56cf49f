/** Puts the drawing module's shapes on the screen. */
@NullMarked
package org.tideline.ui.playback.paint;

import org.jspecify.annotations.NullMarked;
