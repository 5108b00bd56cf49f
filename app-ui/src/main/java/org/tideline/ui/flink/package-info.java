/** Runs the pipeline on Apache Flink, and shows whether that agrees with Tideline. */
@NullMarked
package org.tideline.ui.flink;

import org.jspecify.annotations.NullMarked;
