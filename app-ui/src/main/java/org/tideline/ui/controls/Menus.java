package org.tideline.ui.controls;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;

/** Makes menus of commands. */
public final class Menus {
    private Menus() {}

    /** The groups' items, with a line between groups. */
    public static List<MenuItem> items(List<List<Command>> groups) {
        List<MenuItem> items = new ArrayList<>();
        for (List<Command> group : groups) {
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            group.forEach(command -> items.add(command.menuItem()));
        }
        return items;
    }

    /** {@code keys} is spelled as for a {@link Command}. */
    public static MenuItem check(String name, String keys, BooleanProperty state) {
        CheckMenuItem item = new CheckMenuItem(name);
        item.setAccelerator(keys.isEmpty() ? null : KeyCombination.valueOf(keys));
        item.selectedProperty().bindBidirectional(state);
        return item;
    }
}
