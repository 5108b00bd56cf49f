/** Runs a plan on Apache Flink, by way of the bridge's process. Nothing here loads Flink. */
@NullMarked
package org.tideline.simulator.flink;

import org.jspecify.annotations.NullMarked;
