/** A source's disorder, and what each delay would cost, as charts. */
@NullMarked
package org.tideline.drawing.tuning;

import org.jspecify.annotations.NullMarked;
