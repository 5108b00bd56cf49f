/** Checkpoints, recovery from them, and sinks that show each row exactly once. */
@NullMarked
package org.tideline.engine.checkpoint;

import org.jspecify.annotations.NullMarked;
