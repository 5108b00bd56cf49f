/** The events of sources: where the exported job reads them, and a sample with Tideline's results. */
@NullMarked
package org.tideline.codegen.events;

import org.jspecify.annotations.NullMarked;
