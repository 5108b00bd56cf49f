/** A pipeline as code for Apache Flink: whole, as files, or one node at a time, to be read. */
@NullMarked
package org.tideline.codegen;

import org.jspecify.annotations.NullMarked;
