/** Typed, self-describing properties, from which the file format and the inspector follow. */
@NullMarked
package org.tideline.engine.parameter;

import org.jspecify.annotations.NullMarked;
