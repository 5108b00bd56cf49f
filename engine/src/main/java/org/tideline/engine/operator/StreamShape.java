package org.tideline.engine.operator;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/**
 * What is known before the run about the rows on a wire.
 *
 * @param key the names of the key fields as the pipeline writes them; none if the rows are not keyed
 * @param timed whether the rows have an event time
 * @param retracting whether there may be {@code -U} and {@code -D} rows
 */
public record StreamShape(Schema schema, List<String> key, boolean timed, boolean retracting) {
    private static final Texts TEXTS = Texts.of(StreamShape.class);

    public StreamShape {
        Set<String> names = new HashSet<>();
        for (Field field : schema.fields()) {
            if (!names.add(field.name())) {
                throw TEXTS.error("field.twice", Hints.excerpt(field.name()));
            }
        }
    }

    public StreamShape withKey(List<String> changed) {
        return new StreamShape(schema, changed, timed, retracting);
    }

    /** The same stream with other fields. It stays keyed if its key is still there and was not overwritten. */
    public StreamShape withSchema(Schema changed, Set<String> overwritten) {
        boolean keyKept = key.stream()
                .allMatch(name -> FieldPath.find(changed, name)
                        .filter(path -> !overwritten.contains(
                                changed.field(path.index()).name()))
                        .isPresent());
        return new StreamShape(changed, keyKept ? key : List.of(), timed, retracting);
    }
}
