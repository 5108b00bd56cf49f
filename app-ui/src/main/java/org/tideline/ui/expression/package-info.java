/** The field in which an expression is written: highlighting, completion and the place of an error. */
@NullMarked
package org.tideline.ui.expression;

import org.jspecify.annotations.NullMarked;
