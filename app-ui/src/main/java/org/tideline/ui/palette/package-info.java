/** The list of operators from which nodes are dragged. */
@NullMarked
package org.tideline.ui.palette;

import org.jspecify.annotations.NullMarked;
