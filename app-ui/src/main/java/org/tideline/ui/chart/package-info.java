/** The tab that shows a sink's chart. */
@NullMarked
package org.tideline.ui.chart;

import org.jspecify.annotations.NullMarked;
