package org.tideline.simulator.lesson;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/** One JSON object of a lesson. A member that is left out reads as empty. */
record Members(PropertyTree json) {
    private static final Texts TEXTS = Texts.of(Members.class);

    static Members of(String name, @Nullable Object json, String... known) {
        PropertyTree tree = objectOf(name, json);
        for (String member : tree.members().keySet()) {
            if (!List.of(known).contains(member)) {
                throw TEXTS.error("member.unknown", name, Hints.excerpt(member), Hints.nearest(member, List.of(known)));
            }
        }
        return new Members(tree);
    }

    String text(String name) {
        return textOf(name, json.get(name));
    }

    List<String> texts(String name) {
        return list(name).stream()
                .map(text -> textOf(name, text))
                .filter(text -> !text.isBlank())
                .toList();
    }

    List<?> list(String name) {
        if (Objects.requireNonNullElse(json.get(name), List.of()) instanceof List<?> list) {
            return list;
        }
        throw TEXTS.error("member.notList", name, Hints.excerpt(json.get(name)));
    }

    Prose prose(String name) {
        Object value = json.get(name);
        if (value instanceof Map) {
            Members languages = of(name, value, Prose.ENGLISH, Prose.CHINESE);
            return new Prose(languages.text(Prose.ENGLISH), languages.text(Prose.CHINESE));
        }
        return Prose.of(text(name));
    }

    Changes changes(String name) {
        return new Changes(objectOf(name, json.get(name)).members());
    }

    <T> Optional<T> optional(String name, Function<Object, T> read) {
        return Optional.ofNullable(json.get(name)).map(read);
    }

    private static String textOf(String name, @Nullable Object value) {
        if (Objects.requireNonNullElse(value, "") instanceof String text) {
            return text;
        }
        throw TEXTS.error("member.notText", name, Hints.excerpt(value));
    }

    private static PropertyTree objectOf(String name, @Nullable Object value) {
        if (value != null && !(value instanceof Map)) {
            throw TEXTS.error("member.notObject", name, Hints.excerpt(value));
        }
        return PropertyTree.of(value);
    }
}
