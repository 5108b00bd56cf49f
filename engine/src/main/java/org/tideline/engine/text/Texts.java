package org.tideline.engine.text;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/** The message bundle of one package: its {@code messages.properties} and {@code messages_zh.properties}. */
public record Texts(String bundle) {
    private static final ResourceBundle.Control ENGLISH_OTHERWISE =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    public static Texts of(Class<?> inPackage) {
        return new Texts(inPackage.getPackageName() + ".messages");
    }

    /** Any other language gets English. */
    public static boolean isChinese(Locale locale) {
        return locale.getLanguage().equals(Locale.CHINESE.getLanguage());
    }

    public Message message(String key, Object... arguments) {
        return new Message(this, key, List.of(arguments));
    }

    /** The message in the user's language. */
    public String text(String key, Object... arguments) {
        return message(key, arguments).text();
    }

    public TidelineException error(String key, Object... arguments) {
        return new TidelineException(message(key, arguments));
    }

    String pattern(String key, Locale locale) {
        // Asking only for a bundle that exists saves a search through every jar.
        Locale spoken = isChinese(locale) ? Locale.CHINESE : Locale.ROOT;
        return ResourceBundle.getBundle(bundle, spoken, ENGLISH_OTHERWISE).getString(key);
    }
}
