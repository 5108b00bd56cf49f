/** The pane that shows and edits what is selected. */
@NullMarked
package org.tideline.ui.inspector;

import org.jspecify.annotations.NullMarked;
