/** Painters that need no display: SVG, pixels and animated GIF. */
@NullMarked
package org.tideline.drawing.paint;

import org.jspecify.annotations.NullMarked;
