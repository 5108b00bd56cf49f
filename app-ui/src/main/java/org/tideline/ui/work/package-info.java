/** Long work off the UI thread, with progress and a way to stop it. */
@NullMarked
package org.tideline.ui.work;

import org.jspecify.annotations.NullMarked;
