/** The operators and built-in functions of Flink SQL, by name. */
@NullMarked
package org.tideline.engine.expression.function;

import org.jspecify.annotations.NullMarked;
