/** The three backends side by side, and key groups as they move between subtasks. */
@NullMarked
package org.tideline.drawing.backends;

import org.jspecify.annotations.NullMarked;
