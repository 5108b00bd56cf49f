/** Events that are typed into the pipeline itself. */
@NullMarked
package org.tideline.simulator.inline;

import org.jspecify.annotations.NullMarked;
