/** Two runs side by side. */
@NullMarked
package org.tideline.simulator.compare;

import org.jspecify.annotations.NullMarked;
