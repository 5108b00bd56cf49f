package org.tideline.engine.expression.function;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ObjectUtils;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/**
 * A path to one value in a JSON text, such as {@code $.items[0].name}.
 *
 * @param lax whether a value that is not there counts as empty rather than as an error
 * @param steps member names, and array positions as {@code Integer}
 */
record JsonPath(boolean lax, List<Object> steps) {
    private static final Texts TEXTS = Texts.of(JsonPath.class);
    private static final JsonFactory JSON = new JsonFactory();
    private static final Pattern START = Pattern.compile("\\s*(?:(?i:(lax)|strict)\\s+)?\\$");
    private static final Pattern STEP =
            Pattern.compile("\\.([^\\s.\\[\\]*()]+)|\\['([^'\\\\]*)']|\\[\"([^\"\\\\]*)\"]|\\[(\\d{1,9})]");

    /** What a path leads to when that is not a text, a number or a truth value. */
    enum NoScalar {
        MISSING,
        NULL,
        STRUCTURE
    }

    static JsonPath parse(String text) {
        Matcher start = START.matcher(text);
        int position = start.lookingAt() ? start.end() : -1;
        List<Object> steps = new ArrayList<>();
        Matcher step = STEP.matcher(text);
        while (position >= 0 && step.region(position, text.length()).lookingAt()) {
            steps.add(
                    step.group(4) != null
                            ? Integer.valueOf(step.group(4))
                            : ObjectUtils.firstNonNull(step.group(1), step.group(2), step.group(3)));
            position = step.end();
        }
        if (position != text.length()) {
            throw TEXTS.error("json.path", Hints.excerpt(text));
        }
        return new JsonPath(start.group(1) != null, steps);
    }

    /** A {@code String}, a {@code BigDecimal}, a {@code Boolean} or a {@link NoScalar}. Broken JSON holds nothing. */
    Object find(String json) {
        try (JsonParser parser = JSON.createParser(json)) {
            return parser.nextToken() == null ? NoScalar.MISSING : find(parser, 0);
        } catch (IOException | NumberFormatException broken) {
            return NoScalar.MISSING;
        }
    }

    /** Reads the whole value, so that a fault anywhere in it is seen. */
    private Object find(JsonParser parser, int depth) throws IOException {
        if (depth == steps.size()) {
            return value(parser);
        }
        Object found = NoScalar.MISSING;
        JsonToken container = parser.currentToken();
        for (int index = 0; container.isStructStart() && !parser.nextToken().isStructEnd(); index++) {
            Object step = index;
            if (container == JsonToken.START_OBJECT) {
                step = parser.currentName();
                parser.nextToken();
            }
            if (step.equals(steps.get(depth))) {
                found = find(parser, depth + 1);
            } else {
                parser.skipChildren();
            }
        }
        return found;
    }

    private static Object value(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getDecimalValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NULL -> NoScalar.NULL;
            default -> {
                parser.skipChildren();
                yield NoScalar.STRUCTURE;
            }
        };
    }
}
