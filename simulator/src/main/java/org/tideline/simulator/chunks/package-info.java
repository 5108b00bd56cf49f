/** Cuts a source's text into chunks, and parses them on several threads. */
@NullMarked
package org.tideline.simulator.chunks;

import org.jspecify.annotations.NullMarked;
