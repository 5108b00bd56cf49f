/** What all live sources share: their fields without connecting, their connections, and the clock that stamps what comes. */
@NullMarked
package org.tideline.simulator.live;

import org.jspecify.annotations.NullMarked;
