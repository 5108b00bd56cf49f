/** Writing a lesson. */
@NullMarked
package org.tideline.ui.lesson.writing;

import org.jspecify.annotations.NullMarked;
