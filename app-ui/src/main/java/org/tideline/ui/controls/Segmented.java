package org.tideline.ui.controls;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A row of buttons, of which one is chosen. The arrow keys move the choice. */
public final class Segmented<T> extends HBox {
    private final ObjectProperty<T> value = new SimpleObjectProperty<>();
    private Consumer<T> onChosen = chosen -> {};

    /** The first option starts out chosen. */
    public Segmented(List<T> options, Function<T, String> label) {
        getStyleClass().add("segmented");
        setMaxHeight(USE_PREF_SIZE);
        ToggleGroup group = new ToggleGroup();
        for (T option : options) {
            Segment segment = new Segment(label.apply(option));
            segment.setToggleGroup(group);
            getChildren().add(segment);
        }
        group.selectedToggleProperty().addListener((property, before, now) -> {
            int index = group.getToggles().indexOf(now);
            if (index >= 0 && !options.get(index).equals(value.get())) {
                value.set(options.get(index));
                onChosen.accept(options.get(index));
            }
        });
        value.subscribe(shown -> {
            int index = shown == null ? -1 : options.indexOf(shown);
            group.selectToggle(index < 0 ? null : group.getToggles().get(index));
        });
        value.set(options.get(0));
    }

    public ObjectProperty<T> valueProperty() {
        return value;
    }

    /** Hears of the user's choices only, and not of a value that the program sets. */
    public void setOnChosen(Consumer<T> listener) {
        onChosen = listener;
    }

    private static final class Segment extends ToggleButton {
        Segment(String label) {
            super(label);
            getStyleClass().setAll("segment");
            setMnemonicParsing(false);
            setMaxWidth(Double.MAX_VALUE);
            setHgrow(this, Priority.ALWAYS);
        }

        @Override
        public void fire() {
            setSelected(true);
        }
    }
}
