/** From a file that is dropped or opened, through a preview, to a pipeline. */
@NullMarked
package org.tideline.ui.importing;

import org.jspecify.annotations.NullMarked;
