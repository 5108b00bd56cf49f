/** Answers to “why?” in plain sentences, with the real numbers of a recording. */
@NullMarked
package org.tideline.simulator.explain;

import org.jspecify.annotations.NullMarked;
