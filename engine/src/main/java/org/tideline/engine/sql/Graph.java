package org.tideline.engine.sql;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Steps;
import org.tideline.engine.time.Durations;

/** Adds the simple steps that all parts of a query need. A step's fault is laid on the place that asked for it. */
record Graph(SqlText text, Steps steps) {
    Port add(String type, List<Port> inputs, PropertyTree properties, SqlNode place) {
        return text.blame(place, () -> steps.add(type, inputs, properties));
    }

    Relation then(Relation input, String type, PropertyTree properties, SqlNode place) {
        return input.at(add(type, List.of(input.port()), properties, place));
    }

    StreamShape shape(Relation relation) {
        return steps.shapeOf(relation.port());
    }

    List<String> fields(Relation relation) {
        return shape(relation).schema().names();
    }

    /** Sets fields to expressions, and keeps only these fields if any are named. */
    Relation map(Relation input, Map<String, String> set, List<String> keep, SqlNode place) {
        if (set.isEmpty() && (keep.isEmpty() || keep.equals(fields(input)))) {
            return input;
        }
        return then(
                input,
                "map",
                PropertyTree.EMPTY.with("set", set.isEmpty() ? null : set).with("keep", keep.isEmpty() ? null : keep),
                place);
    }

    Relation filter(Relation input, List<SqlNode> conditions, Resolver names) {
        if (conditions.isEmpty()) {
            return input;
        }
        String where = conditions.stream()
                .map(condition -> conditions.size() > 1 && condition.getKind() == SqlKind.OR
                        ? "(" + names.sql(condition) + ")"
                        : names.sql(condition))
                .collect(Collectors.joining(" AND "));
        return then(
                input,
                "filter",
                PropertyTree.EMPTY.with("where", where),
                new SqlNodeList(conditions, SqlParserPos.ZERO));
    }

    /** With no fields, all rows have one key: a constant, if they need a key at all or already have another. */
    Relation keyed(Relation input, List<String> key, boolean needsKey, SqlNode place) {
        List<String> distinct = key.stream().distinct().toList();
        if (key.isEmpty() && (needsKey || !shape(input).key().isEmpty())) {
            String constant = Spelling.free("all_rows", fields(input));
            return keyed(map(input, Map.of(constant, "0"), List.of(), place), List.of(constant), true, place);
        }
        return distinct.equals(shape(input).key())
                ? input
                : then(input, "key-by", PropertyTree.EMPTY.with("key", distinct), place);
    }

    /** Moves any fields with these names to others, because the next step adds fields of its own. */
    Relation vacating(Relation input, List<String> names, SqlNode place) {
        List<String> taken = new ArrayList<>(fields(input));
        taken.addAll(names);
        Map<String, String> set = new LinkedHashMap<>();
        Map<String, String> moved = new LinkedHashMap<>();
        for (String field : fields(input)) {
            moved.put(field, field);
            if (names.stream().anyMatch(field::equalsIgnoreCase)) {
                String other = Spelling.free(field, taken);
                taken.add(other);
                set.put(other, Spelling.inExpression(field));
                moved.put(field, other);
            }
        }
        return map(input, set, List.copyOf(moved.values()), place)
                .withEach(column -> input.isPending(column)
                        ? column
                        : column.in(moved.getOrDefault(column.field(), column.field())))
                .withPartitionIn(moved);
    }

    /** Makes this column the time of the rows, with a watermark that is true of it. */
    Relation timedBy(Relation input, Column time, SqlNode place) {
        return retimed(input, shape(input).isTime(time.field()) ? null : time.field(), place)
                .outsideWindows();
    }

    Relation withoutLag(Relation input, SqlNode place) {
        return retimed(input, null, place);
    }

    private Relation retimed(Relation input, @Nullable String field, SqlNode place) {
        PropertyTree properties = PropertyTree.EMPTY
                .with("eventTime", field)
                .with("holdBack", input.lagMillis() == 0 ? null : Durations.format(input.lagMillis()));
        return properties.members().isEmpty()
                ? input
                : then(input, "retime", properties, place).lagging(0);
    }
}
