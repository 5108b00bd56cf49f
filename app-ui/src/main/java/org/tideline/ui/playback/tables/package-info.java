/** The run's rows as tables that make only the lines in view. */
@NullMarked
package org.tideline.ui.playback.tables;

import org.jspecify.annotations.NullMarked;
