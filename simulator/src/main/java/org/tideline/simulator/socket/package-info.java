/** Lines over TCP. */
@NullMarked
package org.tideline.simulator.socket;

import org.jspecify.annotations.NullMarked;
