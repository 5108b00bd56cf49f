/** Small controls that the panes share. */
@NullMarked
package org.tideline.ui.controls;

import org.jspecify.annotations.NullMarked;
