/** The node type {@code timeout}. */
@NullMarked
package org.tideline.engine.nodes.timeout;

import org.jspecify.annotations.NullMarked;
