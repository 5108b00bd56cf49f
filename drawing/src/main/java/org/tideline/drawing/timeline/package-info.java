/** The Two clocks and Lanes timelines of a recorded run. */
@NullMarked
package org.tideline.drawing.timeline;

import org.jspecify.annotations.NullMarked;
