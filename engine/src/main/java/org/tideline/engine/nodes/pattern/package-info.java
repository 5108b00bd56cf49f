/** The node type {@code pattern}, which finds sequences of rows as Flink CEP does. */
@NullMarked
package org.tideline.engine.nodes.pattern;

import org.jspecify.annotations.NullMarked;
