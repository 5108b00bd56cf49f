/** A sink's rows as a line or bar chart. */
@NullMarked
package org.tideline.drawing.rows;

import org.jspecify.annotations.NullMarked;
