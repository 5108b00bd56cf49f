/** The assign-watermarks node. */
@NullMarked
package org.tideline.engine.nodes.assign;

import org.jspecify.annotations.NullMarked;
