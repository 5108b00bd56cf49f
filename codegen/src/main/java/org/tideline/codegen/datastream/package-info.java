/** A pipeline as a Maven project with a DataStream job. */
@NullMarked
package org.tideline.codegen.datastream;

import org.jspecify.annotations.NullMarked;
