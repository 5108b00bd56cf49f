/** Writing the files of a pipeline's sinks, which a preview never does. */
@NullMarked
package org.tideline.ui.output;

import org.jspecify.annotations.NullMarked;
