/** Runs a plan, step by step, on the replay clock. */
@NullMarked
package org.tideline.engine.runtime;

import org.jspecify.annotations.NullMarked;
