package org.tideline.ui.form;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.Property;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Segmented;
import org.tideline.ui.controls.States;

/** One of a few options: side by side if they fit, otherwise in a drop-down list. */
final class ChoiceEditor implements Editor {
    private static final Texts TEXTS = Texts.of(ChoiceEditor.class);
    private static final int MOST_SIDE_BY_SIDE = 5;
    private static final int MOST_LETTERS = 37;

    private final Parameter<?> parameter;
    private final List<Option> options = new ArrayList<>();
    private final Region view;
    private final Property<@Nullable Option> chosen;

    private record Option(@Nullable Object json, String label) {
        @Override
        public String toString() {
            return label;
        }
    }

    private ChoiceEditor(Slot slot, List<Option> given) {
        parameter = slot.parameter();
        if (parameter.fallback() == null && !parameter.required()) {
            options.add(new Option(null, TEXTS.text("choice.automatic")));
        }
        options.addAll(given);
        if (options.size() <= MOST_SIDE_BY_SIDE
                && options.stream().mapToInt(option -> option.label().length()).sum() <= MOST_LETTERS) {
            Segmented<Option> buttons = new Segmented<>(options, Option::label);
            chosen = buttons.valueProperty();
            view = buttons;
            States.set(buttons, "crowded", options.size() == MOST_SIDE_BY_SIDE);
        } else {
            ComboBox<Option> list = Parts.growing(new ComboBox<>(FXCollections.observableList(options)));
            chosen = list.valueProperty();
            view = list;
        }
        view.setAccessibleText(slot.label());
        chosen.subscribe((before, option) -> {
            slot.beginStep();
            slot.set(option == null ? null : option.json());
        });
    }

    static ChoiceEditor among(Slot slot, List<String> words) {
        return new ChoiceEditor(
                slot,
                words.stream()
                        .map(word -> new Option(
                                word, slot.parameter().optionLabel(word).text()))
                        .toList());
    }

    /** For a flag that is worked out when it is left out. */
    static ChoiceEditor yesOrNo(Slot slot) {
        return new ChoiceEditor(
                slot, List.of(new Option(true, TEXTS.text("choice.yes")), new Option(false, TEXTS.text("choice.no"))));
    }

    @Override
    public Region view() {
        return view;
    }

    @Override
    public void show(@Nullable Object json) {
        String value =
                String.valueOf(json == null ? parameter.fallback() : json).strip();
        chosen.setValue(options.stream()
                .filter(option -> String.valueOf(option.json()).equalsIgnoreCase(value))
                .findFirst()
                .orElse(null));
    }
}
