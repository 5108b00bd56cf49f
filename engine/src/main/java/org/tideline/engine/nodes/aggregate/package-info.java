/** The node type {@code aggregate}. */
@NullMarked
package org.tideline.engine.nodes.aggregate;

import org.jspecify.annotations.NullMarked;
