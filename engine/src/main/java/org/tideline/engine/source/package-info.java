/** What every source shares: its parameters, the batches that it reads and their replay. */
@NullMarked
package org.tideline.engine.source;

import org.jspecify.annotations.NullMarked;
