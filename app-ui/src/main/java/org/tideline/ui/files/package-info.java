/** Opening and saving: questions about unsaved work, recent files, and recovery after a crash. */
@NullMarked
package org.tideline.ui.files;

import org.jspecify.annotations.NullMarked;
