/** Pictures along the whole of a run: the size of its state, and the scrubber. */
@NullMarked
package org.tideline.drawing.chart;

import org.jspecify.annotations.NullMarked;
