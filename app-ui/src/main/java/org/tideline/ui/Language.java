package org.tideline.ui;

import java.util.Locale;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Menu;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleGroup;
import org.tideline.engine.text.Texts;
import org.tideline.ui.files.UserSettings;
import org.tideline.ui.theme.Appearance;

/** The language of the window. */
enum Language {
    SYSTEM(Locale.getDefault()),
    ENGLISH(Locale.ENGLISH),
    CHINESE(Locale.SIMPLIFIED_CHINESE);

    private static final Texts TEXTS = Texts.of(Language.class);
    private static final String SETTING = "language";

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    static Language rememberedIn(UserSettings settings) {
        String name = settings.value(SETTING, "");
        return Stream.of(values())
                .filter(language -> language.name().equals(name))
                .findFirst()
                .orElse(SYSTEM);
    }

    /** Whatever is worded from now on is in this language. */
    void speak() {
        Locale.setDefault(locale);
    }

    /** {@code reword} is run once another has been chosen. */
    static Menu menu(UserSettings settings, Runnable reword) {
        Menu menu = new Menu(TEXTS.text("language"));
        ToggleGroup group = new ToggleGroup();
        for (Language language : values()) {
            RadioMenuItem item = new RadioMenuItem(TEXTS.text("language." + language.name()));
            item.setToggleGroup(group);
            item.setSelected(language == rememberedIn(settings));
            item.setStyle(language == CHINESE ? Appearance.chineseStyle() : "");
            item.setOnAction(event -> {
                settings.store(SETTING, language.name());
                language.speak();
                // The menu must have closed before its window is taken apart.
                Platform.runLater(reword);
            });
            menu.getItems().add(item);
        }
        menu.setStyle(Appearance.chineseStyle());
        return menu;
    }
}
