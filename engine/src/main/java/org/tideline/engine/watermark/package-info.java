/** How sources and assign-watermarks nodes make watermarks. */
@NullMarked
package org.tideline.engine.watermark;

import org.jspecify.annotations.NullMarked;
