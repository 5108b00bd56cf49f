/** Where a job runs, and how it is followed to its end. */
@NullMarked
package org.tideline.flink.cluster;

import org.jspecify.annotations.NullMarked;
