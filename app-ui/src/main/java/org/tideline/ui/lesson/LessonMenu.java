package org.tideline.ui.lesson;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Menus;

/** The Lessons menu. */
record LessonMenu(ObservableValue<Course> course, Consumer<Course.Entry> open) {
    private static final Texts TEXTS = Texts.of(LessonMenu.class);

    Menu with(Command gallery, List<Command> taking, List<Command> writing) {
        Menu menu = new Menu(TEXTS.text("menu"));
        menu.getItems().setAll(Menus.items(List.of(List.of(gallery), taking, writing)));
        menu.getItems()
                .addAll(1, List.of(shelf("menu.lessons", Course::lessons), shelf("menu.samples", Course::samples)));
        return menu;
    }

    static Command command(String key, String keys, Runnable action) {
        return Command.of(TEXTS.text(key), keys, action);
    }

    private Menu shelf(String key, Function<Course, List<Course.Entry>> entries) {
        Menu shelf = new Menu(TEXTS.text(key));
        course.subscribe(read -> shelf.getItems()
                .setAll(entries.apply(read).stream()
                        .map(entry -> Command.of(entry.numberedTitle(), "", () -> open.accept(entry))
                                .menuItem())
                        .toList()));
        return shelf;
    }
}
