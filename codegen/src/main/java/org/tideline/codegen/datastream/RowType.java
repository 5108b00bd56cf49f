package org.tideline.codegen.datastream;

import java.util.List;
import java.util.StringJoiner;
import org.tideline.engine.data.Schema;

/**
 * A record of the exported project.
 *
 * @param components the Java name of each field
 * @param changelog whether it starts with {@code op}, its kind of change
 */
record RowType(String name, Schema schema, List<String> components, boolean changelog) {
    /** Makes one of these values, list after list. {@code change} is the Java of its kind, if it has one. */
    @SafeVarargs
    final String create(String change, List<String>... values) {
        StringJoiner call = new StringJoiner(", ", "new " + name + "(", ")");
        if (changelog) {
            call.add(change);
        }
        for (List<String> some : values) {
            some.forEach(call::add);
        }
        return call.toString();
    }

    /** The Java that reads each field of this variable. */
    List<String> fieldsOf(String variable) {
        return components.stream()
                .map(component -> variable + "." + component + "()")
                .toList();
    }

    String component(String field) {
        return components.get(schema.indexOf(field));
    }

    @Override
    public String toString() {
        return name;
    }
}
