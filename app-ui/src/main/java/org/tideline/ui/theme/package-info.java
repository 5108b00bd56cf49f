/** Colours and type: light, dark, and large for a lecture hall. */
@NullMarked
package org.tideline.ui.theme;

import org.jspecify.annotations.NullMarked;
