/** Turns a Flink SQL script into a pipeline. It opens no file and no connection. */
@NullMarked
package org.tideline.engine.sql.script;

import org.jspecify.annotations.NullMarked;
