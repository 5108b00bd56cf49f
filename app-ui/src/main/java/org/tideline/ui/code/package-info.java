/** The selected node as Flink code, and the whole pipeline as files of it. */
@NullMarked
package org.tideline.ui.code;

import org.jspecify.annotations.NullMarked;
