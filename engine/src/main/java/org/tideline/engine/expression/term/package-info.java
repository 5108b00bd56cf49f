/** Typed, compiled pieces of an expression, and Flink's rules for casting and combining them. */
@NullMarked
package org.tideline.engine.expression.term;

import org.jspecify.annotations.NullMarked;
