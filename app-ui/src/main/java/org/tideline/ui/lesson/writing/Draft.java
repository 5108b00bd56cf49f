package org.tideline.ui.lesson.writing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.ui.document.Document;

/** The lesson in the document, reached by paths such as {@code steps.2.question.text}. Every change can be undone. */
record Draft(Document document) {
    @Nullable
    Object get(String path) {
        Object json = document.content().lesson().members();
        for (String name : path.split("\\.", -1)) {
            json = childOf(json, name);
        }
        return json;
    }

    List<?> list(String path) {
        return get(path) instanceof List<?> list ? list : List.of();
    }

    String text(String path) {
        return Objects.toString(get(path), "");
    }

    /** Null leaves it out. Changes that follow each other at one path are undone together. */
    void set(String path, @Nullable Object value) {
        set(path, path, value);
    }

    void set(Object gesture, String path, @Nullable Object value) {
        document.edit(
                gesture,
                pipeline -> pipeline.withLesson(
                        PropertyTree.of(with(pipeline.lesson().members(), path, value))));
    }

    void changeList(String path, Consumer<List<@Nullable Object>> change) {
        List<@Nullable Object> items = new ArrayList<>(list(path));
        change.accept(items);
        set(new Object(), path, items.isEmpty() ? null : Collections.unmodifiableList(items));
    }

    private static @Nullable Object childOf(@Nullable Object json, String name) {
        if (json instanceof List<?> list) {
            return isPlaceIn(list, name) ? list.get(Integer.parseInt(name)) : null;
        }
        return PropertyTree.of(json).get(name);
    }

    private static Object with(@Nullable Object json, String path, @Nullable Object value) {
        String[] parts = path.split("\\.", 2);
        Object child = parts.length == 1 ? value : with(childOf(json, parts[0]), parts[1], value);
        if (json instanceof List<?> list && isPlaceIn(list, parts[0])) {
            List<@Nullable Object> items = new ArrayList<>(list);
            items.set(Integer.parseInt(parts[0]), child);
            return Collections.unmodifiableList(items);
        }
        return PropertyTree.of(json).with(parts[0], child).members();
    }

    private static boolean isPlaceIn(List<?> list, String name) {
        return name.matches("\\d+") && Integer.parseInt(name) < list.size();
    }
}
