/** The key-by node. */
@NullMarked
package org.tideline.engine.nodes.keyby;

import org.jspecify.annotations.NullMarked;
