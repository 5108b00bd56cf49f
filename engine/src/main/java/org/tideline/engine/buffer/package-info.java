/** Rows and values that operators keep in keyed state, in shapes that several of them need. */
@NullMarked
package org.tideline.engine.buffer;

import org.jspecify.annotations.NullMarked;
