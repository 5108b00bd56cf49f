/** The tables of a run, as headings and cells. */
@NullMarked
package org.tideline.drawing.table;

import org.jspecify.annotations.NullMarked;
