/** The flat-map node. */
@NullMarked
package org.tideline.engine.nodes.flatmap;

import org.jspecify.annotations.NullMarked;
