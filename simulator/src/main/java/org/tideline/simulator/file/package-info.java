/** The source that reads events from a file or from standard input. */
@NullMarked
package org.tideline.simulator.file;

import org.jspecify.annotations.NullMarked;
