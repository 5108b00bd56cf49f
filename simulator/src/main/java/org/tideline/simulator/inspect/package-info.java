/** How out of order a source's events are. */
@NullMarked
package org.tideline.simulator.inspect;

import org.jspecify.annotations.NullMarked;
