package org.tideline.ui.form;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Focus;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Parts;

/** A list whose items each have a small form of their own, and can be added, moved and removed. */
final class ItemsEditor implements Editor {
    private static final Texts TEXTS = Texts.of(ItemsEditor.class);

    private final Slot slot;
    private final PropertyEdits edits;
    private final List<Item> items = new ArrayList<>();
    private final VBox view = Parts.styled(new VBox(), "lines");

    private record Item(ItemSubject subject, Form form) {}

    ItemsEditor(Slot slot, ValueKind.Items kind) {
        this.slot = slot;
        edits = new PropertyEdits(kind.parameters(), List.of());
        view.getChildren()
                .add(Parts.styled(
                        Parts.link(TEXTS.text("named.add"), () -> {
                            change(list -> list.add(Map.of()));
                            items.get(items.size() - 1).form().enter();
                        }),
                        "add"));
    }

    @Override
    public Region view() {
        return view;
    }

    /** Each form follows its own place in the list, so only their number matters here. */
    @Override
    public void show(@Nullable Object json) {
        int count = ItemSubject.itemsOf(json).size();
        while (items.size() > count) {
            items.remove(items.size() - 1).form().close();
            view.getChildren().remove(items.size());
        }
        while (items.size() < count) {
            append(items.size());
        }
    }

    @Override
    public boolean hasRowFor(Problem problem) {
        return items.stream().anyMatch(item -> item.subject().own(problem).isPresent());
    }

    @Override
    public void lead(Problem problem) {
        Focus.enter(view);
        items.forEach(item -> item.subject().own(problem).ifPresent(item.form()::lead));
    }

    @Override
    public void close() {
        items.forEach(item -> item.form().close());
    }

    private void append(int index) {
        ItemSubject subject = new ItemSubject(slot.subject(), slot.parameter().path(), index, edits);
        Form form = new Form(subject, List.of(), List.of());
        Button up = Glyph.button(
                "up", TEXTS.text("items.up"), () -> change(list -> Collections.swap(list, index, index - 1)));
        up.setVisible(index > 0);
        HBox head = new HBox(
                Parts.growing(Parts.label(String.valueOf(index + 1), "heading")),
                up,
                Glyph.button("close", TEXTS.text("line.remove"), () -> change(list -> list.remove(index))));
        items.add(new Item(subject, form));
        view.getChildren().add(index, Parts.styled(new VBox(Parts.styled(head, "line"), form), "item"));
    }

    private void change(Consumer<List<@Nullable Object>> edit) {
        List<@Nullable Object> list = ItemSubject.itemsOf(
                slot.subject().properties().get(slot.parameter().path()));
        edit.accept(list);
        slot.set(list.isEmpty() ? null : Collections.unmodifiableList(list));
        show(list);
    }
}
