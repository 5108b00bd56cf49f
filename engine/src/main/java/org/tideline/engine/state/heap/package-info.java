/** State as Java objects: the memory and fs backends. */
@NullMarked
package org.tideline.engine.state.heap;

import org.jspecify.annotations.NullMarked;
