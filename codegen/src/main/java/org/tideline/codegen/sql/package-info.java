/** A pipeline as Flink SQL, and each of its views in the Table API. */
@NullMarked
package org.tideline.codegen.sql;

import org.jspecify.annotations.NullMarked;
