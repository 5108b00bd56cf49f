/** The list of the engine's own operators. */
@NullMarked
package org.tideline.engine.catalogue;

import org.jspecify.annotations.NullMarked;
