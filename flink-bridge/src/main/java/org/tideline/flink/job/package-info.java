/** Turns a plan into one of Flink's jobs. */
@NullMarked
package org.tideline.flink.job;

import org.jspecify.annotations.NullMarked;
