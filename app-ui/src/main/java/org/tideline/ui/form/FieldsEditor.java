package org.tideline.ui.form;

import java.util.List;
import java.util.Objects;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Parts;

/** One field or several, each picked from those that reach the node, or typed. */
final class FieldsEditor implements Editor {
    private static final Texts TEXTS = Texts.of(FieldsEditor.class);

    private final Slot slot;
    private final Lines<ComboBox<String>> lines;

    FieldsEditor(Slot slot, boolean several) {
        this.slot = slot;
        lines = new Lines<>(
                TEXTS.text("fields.add"), several ? Integer.MAX_VALUE : 1, () -> picker(""), List::of, this::write);
    }

    @Override
    public Region view() {
        return lines;
    }

    @Override
    public void show(@Nullable Object json) {
        List<?> names = json instanceof List<?> list ? list : List.of(Objects.toString(json, ""));
        lines.setAll(names.stream().map(name -> picker(String.valueOf(name))).toList());
    }

    @Override
    public void mark(List<Problem> problems) {
        // Asking now keeps the fields for when a later plan no longer knows them.
        var unused = slot.fields();
    }

    private ComboBox<String> picker(String name) {
        ComboBox<String> picker = Parts.growing(new ComboBox<>());
        picker.setEditable(true);
        picker.setValue(name);
        picker.getEditor().setText(name);
        picker.setAccessibleText(slot.label());
        picker.setPromptText(TEXTS.text("fields.prompt"));
        picker.setPlaceholder(Parts.label(TEXTS.text("fields.unknown"), "muted"));
        picker.focusedProperty().subscribe((before, focused) -> offer(picker));
        picker.setOnShowing(event -> offer(picker));
        picker.getEditor().setOnMouseClicked(event -> {
            if (picker.getEditor().getText().isEmpty()) {
                picker.show();
            }
        });
        picker.getEditor().textProperty().subscribe((before, now) -> {
            // With the list still open, Enter would take its first line in place of what was typed.
            if (!Objects.equals(now, picker.getValue())) {
                picker.hide();
            }
            write();
        });
        return picker;
    }

    private void offer(ComboBox<String> picker) {
        List<String> names = slot.fields().stream().map(Field::name).distinct().toList();
        if (!names.equals(picker.getItems())) {
            // New items can make a combo box drop its text, which must not reach the document.
            String typed = picker.getEditor().getText();
            slot.quietly(() -> {
                picker.getItems().setAll(names);
                picker.setValue(typed);
                picker.getEditor().setText(typed);
            });
        }
    }

    private void write() {
        List<String> names = lines.all().stream()
                .map(picker -> picker.getEditor().getText())
                .filter(name -> name != null && !name.isEmpty())
                .toList();
        slot.set(names.isEmpty() ? null : names.size() == 1 ? names.get(0) : names);
    }
}
