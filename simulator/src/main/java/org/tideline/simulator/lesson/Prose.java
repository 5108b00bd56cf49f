package org.tideline.simulator.lesson;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Texts;

/** A teacher's text in English, in Chinese or in both. A language that it lacks is empty. */
public record Prose(String english, String chinese) {
    static final String ENGLISH = "en";
    static final String CHINESE = "zh";

    /** A plain string counts as Chinese if it has a Chinese character. Whatever is no text reads as empty. */
    public static Prose of(@Nullable Object json) {
        if (json instanceof String text) {
            return hasChinese(text) ? new Prose("", text) : new Prose(text, "");
        }
        PropertyTree both = PropertyTree.of(json);
        return new Prose(Objects.toString(both.get(ENGLISH), ""), Objects.toString(both.get(CHINESE), ""));
    }

    public static boolean hasChinese(String text) {
        return text.codePoints().anyMatch(point -> Character.UnicodeScript.of(point) == Character.UnicodeScript.HAN);
    }

    /** In the user's language, or else in the one that it has. */
    public String text() {
        String wanted = in(Locale.getDefault());
        return wanted.isBlank() ? (english + chinese).strip() : wanted;
    }

    public String in(Locale language) {
        return Texts.isChinese(language) ? chinese : english;
    }

    public Prose with(Locale language, String text) {
        return Texts.isChinese(language) ? new Prose(english, text) : new Prose(text, chinese);
    }

    /** As a file holds it; null if it is empty. */
    public @Nullable Object json() {
        Map<String, @Nullable Object> both = PropertyTree.EMPTY
                .with(ENGLISH, english.isEmpty() ? null : english)
                .with(CHINESE, chinese.isEmpty() ? null : chinese)
                .members();
        return both.isEmpty() ? null : both;
    }
}
