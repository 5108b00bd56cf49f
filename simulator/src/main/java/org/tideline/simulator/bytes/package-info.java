/** Opens files whose bytes may be packed. */
@NullMarked
package org.tideline.simulator.bytes;

import org.jspecify.annotations.NullMarked;
