/** Checks a pipeline and works out what flows on each wire. */
@NullMarked
package org.tideline.engine.plan;

import org.jspecify.annotations.NullMarked;
