/** The union node. */
@NullMarked
package org.tideline.engine.nodes.union;

import org.jspecify.annotations.NullMarked;
