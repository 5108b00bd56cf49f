package org.tideline.engine.operator;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/**
 * What is known before the run about the rows on a wire.
 *
 * @param key the names of the key fields as the pipeline writes them; none if the rows are not keyed
 * @param timed whether the rows have an event time
 * @param retracting whether there may be {@code -U} and {@code -D} rows
 * @param timeFields the names of the fields that are known to hold the row's event time
 */
public record StreamShape(Schema schema, List<String> key, boolean timed, boolean retracting, List<String> timeFields) {
    private static final Texts TEXTS = Texts.of(StreamShape.class);

    public StreamShape {
        Set<String> names = new HashSet<>();
        for (Field field : schema.fields()) {
            if (!names.add(field.name())) {
                throw TEXTS.error("field.twice", Hints.excerpt(field.name()));
            }
        }
    }

    public StreamShape(Schema schema, List<String> key, boolean timed, boolean retracting) {
        this(schema, key, timed, retracting, List.of());
    }

    public StreamShape withKey(List<String> changed) {
        return new StreamShape(schema, changed, timed, retracting, timeFields);
    }

    public StreamShape withTimeFields(List<String> changed) {
        return new StreamShape(schema, key, timed, retracting, changed);
    }

    /** Whether this name, which may be in back-ticks, is known to stand for the row's event time in an expression. */
    public boolean isTime(String written) {
        String name = StringUtils.unwrap(written.strip(), '`');
        Optional<FieldPath> path = FieldPath.find(schema, name);
        if (path.isEmpty()) {
            return timed && name.equalsIgnoreCase(Scope.ROW_TIME);
        }
        return path.get().type() == Type.Scalar.TIMESTAMP
                && timeFields.stream()
                        .anyMatch(time -> FieldPath.find(schema, time).equals(path));
    }

    /** The same stream with other fields. It stays keyed if its key is still there and was not overwritten. */
    public StreamShape withSchema(Schema changed, Set<String> overwritten) {
        Predicate<String> kept = name -> FieldPath.find(changed, name)
                .filter(path ->
                        !overwritten.contains(changed.field(path.index()).name()))
                .isPresent();
        return new StreamShape(
                changed,
                key.stream().allMatch(kept) ? key : List.of(),
                timed,
                retracting,
                timeFields.stream().filter(kept).toList());
    }
}
