/** What each watermark delay or allowed lateness would cost, found by running the pipeline. */
@NullMarked
package org.tideline.simulator.tune;

import org.jspecify.annotations.NullMarked;
