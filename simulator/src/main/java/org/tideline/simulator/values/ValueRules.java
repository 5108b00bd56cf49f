package org.tideline.simulator.values;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tideline.engine.data.Schema;
import org.tideline.simulator.times.TimeSpelling;

/**
 * All that decides how a source's values are read. A field is named by the path of names that leads to it.
 *
 * @param types may hold {@link Types#OPEN}
 * @param declared the fields whose types the user gave, which are never widened
 * @param spellings one for each TIMESTAMP
 * @param widens whether a decimal may still turn a field of whole numbers into one of decimals
 */
public record ValueRules(
        Schema types,
        Notation notation,
        Set<List<String>> declared,
        Map<List<String>, TimeSpelling> spellings,
        boolean widens) {
    public ValueRules fixed() {
        return new ValueRules(types, notation, declared, spellings, false);
    }

    public ValueRules withTypes(Schema wider) {
        return new ValueRules(wider, notation, declared, spellings, widens);
    }
}
