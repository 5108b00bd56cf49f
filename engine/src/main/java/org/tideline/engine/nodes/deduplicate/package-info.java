/** The node type {@code deduplicate}. */
@NullMarked
package org.tideline.engine.nodes.deduplicate;

import org.jspecify.annotations.NullMarked;
