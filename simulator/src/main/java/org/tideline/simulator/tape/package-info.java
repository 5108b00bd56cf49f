/** Live input as it was received, before any of it is parsed: on its way to a job, in memory, or in a file. */
@NullMarked
package org.tideline.simulator.tape;

import org.jspecify.annotations.NullMarked;
