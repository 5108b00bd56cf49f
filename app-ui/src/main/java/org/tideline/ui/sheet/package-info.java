/** Typed events as a table that can be edited and pasted into. */
@NullMarked
package org.tideline.ui.sheet;

import org.jspecify.annotations.NullMarked;
