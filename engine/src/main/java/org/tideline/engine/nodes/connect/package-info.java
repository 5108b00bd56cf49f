/** The node type {@code connect}. */
@NullMarked
package org.tideline.engine.nodes.connect;

import org.jspecify.annotations.NullMarked;
