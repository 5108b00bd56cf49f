/** The node type {@code top-n}. */
@NullMarked
package org.tideline.engine.nodes.topn;

import org.jspecify.annotations.NullMarked;
