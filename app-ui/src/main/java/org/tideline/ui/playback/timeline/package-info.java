/** The timeline, with its gestures and the answers that float over it. */
@NullMarked
package org.tideline.ui.playback.timeline;

import org.jspecify.annotations.NullMarked;
