package org.tideline.ui.form;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Problem;
import org.tideline.ui.document.Document;

/** The item with this index in the list that {@code owner} has at {@code path}. */
record ItemSubject(Subject owner, String path, int index, PropertyEdits edits) implements Subject {
    static List<@Nullable Object> itemsOf(@Nullable Object json) {
        return json instanceof List<?> list ? new ArrayList<>(list) : new ArrayList<>();
    }

    @Override
    public Document document() {
        return owner.document();
    }

    @Override
    public PropertyTree properties() {
        List<@Nullable Object> items = itemsOf(owner.properties().get(path));
        return index < items.size() ? PropertyTree.of(items.get(index)) : PropertyTree.EMPTY;
    }

    @Override
    public void change(Object gesture, UnaryOperator<PropertyTree> change) {
        owner.change(gesture, outer -> {
            List<@Nullable Object> items = itemsOf(outer.get(path));
            items.set(index, change.apply(properties()).members());
            return outer.with(path, Collections.unmodifiableList(items));
        });
    }

    @Override
    public List<Problem> problems() {
        return owner.problems().stream()
                .flatMap(problem -> own(problem).stream())
                .toList();
    }

    @Override
    public ObservableMap<Object, String> warnings() {
        return owner.warnings();
    }

    @Override
    public List<Field> fields() {
        return owner.fields();
    }

    /** The owner's problem as this item's, if it is about one of its properties. */
    Optional<Problem> own(Problem problem) {
        String prefix = path + "." + (index + 1) + ".";
        return Optional.ofNullable(problem.property())
                .filter(property -> property.startsWith(prefix))
                .map(property -> new Problem(
                        problem.node(),
                        property.substring(prefix.length()),
                        problem.message(),
                        problem.inData(),
                        problem.range()));
    }
}
