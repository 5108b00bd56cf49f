/** The node type {@code window-join}. */
@NullMarked
package org.tideline.engine.nodes.windowjoin;

import org.jspecify.annotations.NullMarked;
