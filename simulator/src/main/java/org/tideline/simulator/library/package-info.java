/** Tideline as a Java library: build a pipeline, feed it events by hand, and look at what comes out. */
@NullMarked
package org.tideline.simulator.library;

import org.jspecify.annotations.NullMarked;
