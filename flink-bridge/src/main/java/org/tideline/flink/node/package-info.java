/** What the translation of a node is given, and must give. */
@NullMarked
package org.tideline.flink.node;

import org.jspecify.annotations.NullMarked;
