/** Flink SQL scalar expressions: parsed, type-checked and compiled once. */
@NullMarked
package org.tideline.engine.expression;

import org.jspecify.annotations.NullMarked;
