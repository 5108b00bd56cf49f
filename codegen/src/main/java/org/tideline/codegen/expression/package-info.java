/** Flink SQL expressions as Java, with SQL's rules for NULL. */
@NullMarked
package org.tideline.codegen.expression;

import org.jspecify.annotations.NullMarked;
