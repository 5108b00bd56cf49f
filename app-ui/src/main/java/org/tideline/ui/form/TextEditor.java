package org.tideline.ui.form;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.parameter.ValueKind;

/** One line of text, for a text, a count or a list of values with commas between them. */
final class TextEditor implements Editor {
    private final TextField field = new TextField();

    TextEditor(Slot slot) {
        field.setAccessibleText(slot.label());
        field.setPromptText(Objects.toString(slot.parameter().fallback(), ""));
        field.textProperty()
                .subscribe((before, text) -> slot.set(
                        text.isEmpty() ? null : jsonOf(text, slot.parameter().kind())));
    }

    @Override
    public TextField view() {
        return field;
    }

    @Override
    public void show(@Nullable Object json) {
        field.setText(
                json instanceof List<?> list
                        ? list.stream().map(String::valueOf).collect(Collectors.joining(", "))
                        : Objects.toString(json, ""));
    }

    /** What does not fit goes in as it was typed, and the plan says what is wrong with it. */
    private static Object jsonOf(String text, ValueKind<?> kind) {
        if (kind instanceof ValueKind.Values) {
            return Stream.of(text.split("[,，]"))
                    .map(String::strip)
                    .filter(value -> !value.isEmpty())
                    .toList();
        }
        return kind instanceof ValueKind.Count && text.strip().matches("-?\\d{1,18}")
                ? (Object) Long.valueOf(text.strip())
                : text;
    }
}
