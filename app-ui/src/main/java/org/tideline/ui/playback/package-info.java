/** Plays the recording of the edited pipeline: one playhead and one selection for the whole window. */
@NullMarked
package org.tideline.ui.playback;

import org.jspecify.annotations.NullMarked;
