/** The application icon, and an icon for each operator and tool. */
@NullMarked
package org.tideline.icons;

import org.jspecify.annotations.NullMarked;
