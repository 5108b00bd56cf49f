/** The gallery, and taking a lesson. */
@NullMarked
package org.tideline.ui.lesson;

import org.jspecify.annotations.NullMarked;
