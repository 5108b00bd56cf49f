package org.tideline.engine.parameter;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** Checks that a JSON value has the shape that a parameter needs. */
final class JsonShapes {
    static final Texts TEXTS = Texts.of(JsonShapes.class);

    private JsonShapes() {}

    static String text(@Nullable Object json) {
        if (json == null || json instanceof Map || json instanceof List) {
            throw mismatch(json, "expected.text");
        }
        return json.toString();
    }

    static boolean flag(Object json) {
        if (json instanceof Boolean flag) {
            return flag;
        }
        throw mismatch(json, "expected.flag");
    }

    static List<?> list(Object json) {
        if (json instanceof List<?> list) {
            return list;
        }
        throw mismatch(json, "expected.list");
    }

    static Map<String, @Nullable Object> object(@Nullable Object json) {
        if (json instanceof Map) {
            return PropertyTree.of(json).members();
        }
        throw mismatch(json, "expected.object");
    }

    static TidelineException mismatch(@Nullable Object json, String expected, Object... details) {
        return TEXTS.error("value.mismatch", Hints.excerpt(json), TEXTS.message(expected, details));
    }
}
