/** Runs a pipeline on Apache Flink, in a process of its own. */
@NullMarked
package org.tideline.flink;

import org.jspecify.annotations.NullMarked;
