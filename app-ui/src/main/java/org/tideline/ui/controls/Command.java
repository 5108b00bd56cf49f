package org.tideline.ui.controls;

import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;

/** Something that the user can ask for from a menu or with a button. */
public record Command(
        String name, @Nullable KeyCombination shortcut, ObservableValue<Boolean> enabled, Runnable action) {
    /** One that is always enabled; {@code keys} is spelled as {@code Shortcut+S}, or empty. */
    public static Command of(String name, String keys, Runnable action) {
        KeyCombination shortcut = keys.isEmpty() ? null : KeyCombination.valueOf(keys);
        return new Command(name, shortcut, new SimpleBooleanProperty(true), action);
    }

    public Command when(ObservableValue<Boolean> condition) {
        return new Command(name, shortcut, condition, action);
    }

    /** The same command, which does this before its own action. */
    public Command startingWith(Runnable first) {
        return new Command(name, shortcut, enabled, () -> {
            first.run();
            action.run();
        });
    }

    public MenuItem menuItem() {
        MenuItem item = new MenuItem(name);
        item.setMnemonicParsing(false);
        item.setAccelerator(shortcut);
        item.disableProperty().bind(enabled.map(on -> !on));
        item.setOnAction(event -> action.run());
        return item;
    }

    public Button button() {
        Button button = new Button(name);
        button.disableProperty().bind(enabled.map(on -> !on));
        button.setOnAction(event -> action.run());
        return button;
    }
}
