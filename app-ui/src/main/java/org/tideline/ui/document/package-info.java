/** The pipeline being edited, with its file, its history and its plan. */
@NullMarked
package org.tideline.ui.document;

import org.jspecify.annotations.NullMarked;
