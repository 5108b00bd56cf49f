/** Translates a Flink SQL query into the nodes that a user could have wired by hand. */
@NullMarked
package org.tideline.engine.sql;

import org.jspecify.annotations.NullMarked;
