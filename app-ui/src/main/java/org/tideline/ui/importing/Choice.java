package org.tideline.ui.importing;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;

/** A caption above a list to choose from. */
final class Choice<T> extends VBox {
    private final ComboBox<Option<T>> box = new ComboBox<>();
    private boolean showing;

    /** Null stands for none, or for leaving it to be worked out. */
    record Option<T>(@Nullable T value, String name) {
        @Override
        public String toString() {
            return name;
        }
    }

    /** It is known by the property that it sets. */
    Choice(String property, String caption, Consumer<@Nullable T> chosen) {
        Label label = Parts.label(caption, "muted");
        label.setLabelFor(box);
        box.setId("import-" + property);
        box.setMaxWidth(Double.MAX_VALUE);
        box.setPrefWidth(0);
        box.valueProperty().subscribe((before, now) -> {
            if (!showing && now != null && !now.equals(before)) {
                chosen.accept(now.value());
            }
        });
        getStyleClass().add("choice");
        getChildren().addAll(label, box);
    }

    /** Lets the user type what the list lacks. */
    Choice<T> typed(Function<String, T> read) {
        box.setEditable(true);
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable Option<T> option) {
                return option == null ? "" : option.name();
            }

            @Override
            public Option<T> fromString(String text) {
                return box.getItems().stream()
                        .filter(option -> option.name().equals(text))
                        .findFirst()
                        .orElseGet(() -> new Option<>(text.isEmpty() ? null : read.apply(text), text));
            }
        });
        return this;
    }

    void show(List<Option<T>> options, @Nullable T value) {
        showing = true;
        if (!box.getItems().equals(options)) {
            box.getItems().setAll(options);
        }
        box.setValue(options.stream()
                .filter(option -> Objects.equals(option.value(), value))
                .findFirst()
                .orElseGet(() -> new Option<>(value, Objects.toString(value, ""))));
        showing = false;
    }

    /** Marks it if this is its property. */
    void askFor(@Nullable String property) {
        States.set(this, "asked", box.getId().equals("import-" + property));
    }
}
