package org.tideline.simulator.values;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Type;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/** Reads an ARRAY. */
record ArrayReader(ValueReader element) implements ValueReader {
    private static final Texts TEXTS = Texts.of(ArrayReader.class);

    @Override
    public @Nullable Object read(Object json) {
        if (!(json instanceof List<?> given)) {
            if (json instanceof String text && NumberReader.isMissing(text)) {
                return null;
            }
            throw TEXTS.error("misfit.array", Hints.excerpt(JsonText.of(json)));
        }
        List<@Nullable Object> elements = new ArrayList<>(given.size());
        for (Object value : given) {
            elements.add(value == null ? null : element.read(value));
        }
        return elements;
    }

    @Override
    public Type takeLearntType() {
        return new Type.ArrayOf(element.takeLearntType());
    }
}
