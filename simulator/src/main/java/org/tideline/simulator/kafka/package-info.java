/** Kafka topics as sources and sinks. Only the classes that a run's connection needs touch kafka-clients. */
@NullMarked
package org.tideline.simulator.kafka;

import org.jspecify.annotations.NullMarked;
