/** A plan as the targets read it, and what they have to say about it. */
@NullMarked
package org.tideline.codegen.graph;

import org.jspecify.annotations.NullMarked;
