/** What a run tells those who watch it. */
@NullMarked
package org.tideline.engine.trace;

import org.jspecify.annotations.NullMarked;
