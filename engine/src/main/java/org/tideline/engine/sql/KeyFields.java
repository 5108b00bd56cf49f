package org.tideline.engine.sql;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.calcite.sql.SqlNode;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.RankField;

/** Gathers the fields of a key, and computes those that are not there yet. */
final class KeyFields {
    private final Resolver names;
    private final List<String> fields = new ArrayList<>();
    private final Map<String, String> set = new LinkedHashMap<>();

    KeyFields(Resolver names) {
        this.names = names;
    }

    /** Gives the field that will hold this expression. */
    String add(SqlNode expression, String wantedName) {
        return names.column(expression)
                .map(column -> addField(column.field()))
                .orElseGet(() -> addComputed(names.sql(expression), wantedName));
    }

    /** Adds a field of this type that is not yet part of the key, as each part of a join's key must be. */
    void addApart(SqlNode expression, Type type) {
        if (!names.type(expression).equals(type)) {
            addComputed("CAST(" + names.sql(expression) + " AS " + type + ")", "key");
        } else if (names.column(expression)
                .map(Column::field)
                .filter(fields::contains)
                .isPresent()) {
            addComputed(names.sql(expression), "key");
        } else {
            add(expression, "key");
        }
    }

    private String addField(String field) {
        fields.add(field);
        return field;
    }

    private String addComputed(String sql, String wantedName) {
        List<String> taken = new ArrayList<>(names.graph().fields(names.relation()));
        taken.addAll(set.keySet());
        taken.addAll(Windows.FIELDS);
        taken.add(RankField.NAME);
        String field = Spelling.free(wantedName, taken);
        set.put(field, sql);
        return addField(field);
    }

    List<String> fields() {
        return fields;
    }

    Relation keyed(boolean needsKey, SqlNode place) {
        Graph graph = names.graph();
        return graph.keyed(graph.map(names.relation(), set, List.of(), place), fields, needsKey, place);
    }
}
