/** Connecting the window to live sources, at the user's word and never otherwise. */
@NullMarked
package org.tideline.ui.live;

import org.jspecify.annotations.NullMarked;
