/** A source of seeded events with the troubles of real ones. */
@NullMarked
package org.tideline.simulator.generator;

import org.jspecify.annotations.NullMarked;
