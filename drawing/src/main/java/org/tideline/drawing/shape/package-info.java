/** A picture as plain shapes with colour roles, which any painter can put on a screen or in a file. */
@NullMarked
package org.tideline.drawing.shape;

import org.jspecify.annotations.NullMarked;
