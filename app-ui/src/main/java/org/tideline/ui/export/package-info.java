/** Exports what the window shows. */
@NullMarked
package org.tideline.ui.export;

import org.jspecify.annotations.NullMarked;
