package org.tideline.engine.text;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;

/** A {@link MessageFormat} pattern's key with its arguments, which may be messages themselves. */
public record Message(Texts texts, String key, List<Object> arguments) {
    public String text() {
        return text(Locale.getDefault());
    }

    public String text(Locale locale) {
        Object[] shown = arguments.stream()
                .map(argument -> argument instanceof Message nested ? nested.text(locale) : argument)
                .toArray();
        return new MessageFormat(texts.pattern(key, locale), locale).format(shown);
    }

    @Override
    public String toString() {
        return text();
    }
}
