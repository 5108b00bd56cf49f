/** The node type {@code process}: a KeyedProcessFunction, made of steps. */
@NullMarked
package org.tideline.engine.nodes.process;

import org.jspecify.annotations.NullMarked;
