/** Running a pipeline with all the node types that Tideline ships. */
@NullMarked
package org.tideline.simulator.run;

import org.jspecify.annotations.NullMarked;
