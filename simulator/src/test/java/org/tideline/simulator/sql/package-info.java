/** Tests of the sql node, scripts and their plans. */
@NullMarked
package org.tideline.simulator.sql;

import org.jspecify.annotations.NullMarked;
