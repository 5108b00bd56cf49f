/** A run as a file: a picture, an animation or a web page. */
@NullMarked
package org.tideline.drawing.export;

import org.jspecify.annotations.NullMarked;
