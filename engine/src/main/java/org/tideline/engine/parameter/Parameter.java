package org.tideline.engine.parameter;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/**
 * One property of a node or of the settings. Its bundle holds {@code <key>.label} and {@code <key>.help}, and for a
 * choice {@code <key>.<option>}. Two parameters may share a path if they never apply at once.
 *
 * @param fallback the JSON value that stands when the property is left out
 * @param appliesWhen null if it always applies
 * @param advanced whether a form may tuck it away
 */
public record Parameter<T>(
        Texts texts,
        String key,
        String path,
        ValueKind<T> kind,
        @Nullable Object fallback,
        boolean required,
        @Nullable Condition appliesWhen,
        boolean advanced) {

    /** Holds while a choice is one of these options. */
    public record Condition(Parameter<String> choice, List<String> options) {}

    /** An optional parameter. */
    public static <T> Parameter<T> of(Texts texts, String path, ValueKind<T> kind) {
        return new Parameter<>(texts, path, path, kind, null, false, null, false);
    }

    public Parameter<T> mandatory() {
        return new Parameter<>(texts, key, path, kind, fallback, true, appliesWhen, advanced);
    }

    public Parameter<T> orElse(Object json) {
        return new Parameter<>(texts, key, path, kind, json, required, appliesWhen, advanced);
    }

    public Parameter<T> onlyWhen(Parameter<String> choice, String... options) {
        Condition condition = new Condition(choice, List.of(options));
        return new Parameter<>(texts, key, path, kind, fallback, required, condition, advanced);
    }

    public Parameter<T> tuckedAway() {
        return new Parameter<>(texts, key, path, kind, fallback, required, appliesWhen, true);
    }

    /** Takes its words from another key than its path. */
    public Parameter<T> wordedAs(String otherKey) {
        return new Parameter<>(texts, otherKey, path, kind, fallback, required, appliesWhen, advanced);
    }

    public Message label() {
        return texts.message(key + ".label");
    }

    public Message help() {
        return texts.message(key + ".help");
    }

    public Message optionLabel(String option) {
        return texts.message(key + "." + option);
    }

    /** The JSON value in these properties, or the fallback. It is not checked. */
    public @Nullable Object jsonIn(PropertyTree properties) {
        Object given = properties.get(path);
        return given == null ? fallback : given;
    }

    public boolean appliesIn(PropertyTree properties) {
        return appliesWhen == null
                || new ValueKind.Choice(appliesWhen.options())
                        .match(String.valueOf(appliesWhen.choice().jsonIn(properties)))
                        .isPresent();
    }
}
