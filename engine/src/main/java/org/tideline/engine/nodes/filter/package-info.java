/** The filter node. */
@NullMarked
package org.tideline.engine.nodes.filter;

import org.jspecify.annotations.NullMarked;
