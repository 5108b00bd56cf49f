/** How out of order the events are, which watermark they need, and what became of one of them. */
@NullMarked
package org.tideline.ui.tuning;

import org.jspecify.annotations.NullMarked;
