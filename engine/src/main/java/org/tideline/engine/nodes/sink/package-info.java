/** The sink node. */
@NullMarked
package org.tideline.engine.nodes.sink;

import org.jspecify.annotations.NullMarked;
