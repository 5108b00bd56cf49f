/** Which windows a row belongs to, and when they fire and are cleared, for every node that has windows. */
@NullMarked
package org.tideline.engine.windowing;

import org.jspecify.annotations.NullMarked;
