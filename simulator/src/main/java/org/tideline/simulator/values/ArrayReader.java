package org.tideline.simulator.values;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Type;
import org.tideline.engine.text.TidelineException;

/** Reads an ARRAY. */
record ArrayReader(ValueReader element) implements ValueReader {
    @Override
    public @Nullable Object readPresent(JsonParser parser) throws IOException {
        if (!parser.isExpectedStartArrayToken()) {
            ValueReader.requireMissing(parser, "misfit.array");
            return null;
        }
        List<@Nullable Object> elements = new ArrayList<>();
        TidelineException misfit = null;
        while (!parser.nextToken().isStructEnd()) {
            try {
                elements.add(element.read(parser));
            } catch (TidelineException e) {
                misfit = misfit == null ? e : misfit;
            }
        }
        if (misfit != null) {
            throw misfit;
        }
        return elements;
    }

    @Override
    public Type takeLearntType() {
        return new Type.ArrayOf(element.takeLearntType());
    }
}
