/** Edits of a pipeline's graph as pure functions, and where its nodes go. */
@NullMarked
package org.tideline.ui.graph;

import org.jspecify.annotations.NullMarked;
