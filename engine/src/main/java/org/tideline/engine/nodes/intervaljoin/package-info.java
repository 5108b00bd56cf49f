/** The node type {@code interval-join}. */
@NullMarked
package org.tideline.engine.nodes.intervaljoin;

import org.jspecify.annotations.NullMarked;
