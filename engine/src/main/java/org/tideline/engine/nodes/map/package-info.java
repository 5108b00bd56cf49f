/** The map node. */
@NullMarked
package org.tideline.engine.nodes.map;

import org.jspecify.annotations.NullMarked;
