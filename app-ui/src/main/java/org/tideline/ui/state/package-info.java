/** The state view: backends side by side, the state browser, subtasks, checkpoints, crashes and rescaling. */
@NullMarked
package org.tideline.ui.state;

import org.jspecify.annotations.NullMarked;
