/** The programs behind docs/performance.md. */
@NullMarked
package org.tideline.benchmarks;

import org.jspecify.annotations.NullMarked;
