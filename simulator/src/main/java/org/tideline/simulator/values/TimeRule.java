package org.tideline.simulator.values;

import java.util.List;
import org.tideline.engine.data.FieldPath;
import org.tideline.simulator.times.TimeSpelling;

/**
 * Where a row's event time or arrival time is.
 *
 * @param name as the pipeline gives it
 * @param parts one TIMESTAMP, or several STRING fields to join with a space
 */
public record TimeRule(String name, List<FieldPath> parts, TimeSpelling spelling) {}
