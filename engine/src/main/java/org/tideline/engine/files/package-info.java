/** Writing files so that a failure loses nothing. */
@NullMarked
package org.tideline.engine.files;

import org.jspecify.annotations.NullMarked;
