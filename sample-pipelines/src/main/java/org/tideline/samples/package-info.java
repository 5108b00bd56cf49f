/** The sample pipelines that ship with Tideline. */
@NullMarked
package org.tideline.samples;

import org.jspecify.annotations.NullMarked;
