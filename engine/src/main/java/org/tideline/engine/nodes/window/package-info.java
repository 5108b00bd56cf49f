/** The window node: tumbling, sliding, session and count windows. */
@NullMarked
package org.tideline.engine.nodes.window;

import org.jspecify.annotations.NullMarked;
