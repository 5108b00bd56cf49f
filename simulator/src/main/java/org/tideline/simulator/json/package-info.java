/** Reads events from JSON Lines, JSON arrays and dumps of Kafka topics. */
@NullMarked
package org.tideline.simulator.json;

import org.jspecify.annotations.NullMarked;
