package org.tideline.engine.expression.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.CharUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.expression.term.Limits;

/** Text as Flink SQL handles it: positions count code points, from 1. */
final class Strings {
    private Strings() {}

    static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    /** A negative start counts from the end, and 0 is the same as 1. The length is not negative. */
    static String substring(String text, int start, int length) {
        int size = length(text);
        int first = start < 0 ? size + start : Math.max(0, start - 1);
        if (first < 0 || first >= size) {
            return "";
        }
        int from = text.offsetByCodePoints(0, first);
        return text.substring(from, text.offsetByCodePoints(from, Math.min(length, size - first)));
    }

    /** 0 if the part is not there; an empty part is always at 1. */
    static int position(String part, String text, int start) {
        if (part.isEmpty()) {
            return 1;
        }
        int found = start > length(text) ? -1 : text.indexOf(part, text.offsetByCodePoints(0, Math.max(0, start - 1)));
        return found < 0 ? 0 : text.codePointCount(0, found) + 1;
    }

    static String trim(String text, String characters, boolean leading, boolean trailing) {
        int from = 0;
        int to = text.length();
        while (leading && from < to && characters.indexOf(text.codePointAt(from)) >= 0) {
            from = text.offsetByCodePoints(from, 1);
        }
        while (trailing && from < to && characters.indexOf(text.codePointBefore(to)) >= 0) {
            to = text.offsetByCodePoints(to, -1);
        }
        return text.substring(from, to);
    }

    static @Nullable String pad(String text, int length, String padding, boolean left) {
        if (length < 0 || padding.isEmpty()) {
            return null;
        }
        Limits.checkSize(length);
        int missing = Math.max(0, length - length(text));
        String filler = substring(padding.repeat(missing / length(padding) + 1), 1, missing);
        String kept = substring(text, 1, length);
        return left ? filler + kept : kept + filler;
    }

    static String repeat(String text, int times) {
        Limits.checkSize((long) text.length() * times);
        return text.repeat(Math.max(0, times));
    }

    static String replace(String text, String part, String replacement) {
        if (replacement.length() > part.length()) {
            long matches = part.isEmpty() ? text.length() + 1 : StringUtils.countMatches(text, part);
            Limits.checkSize(text.length() + matches * (replacement.length() - part.length()));
        }
        String replaced = text.replace(part, replacement);
        return part.isEmpty() ? wellFormed(replaced) : replaced;
    }

    /** An empty match can fall between the halves of an emoji. Each then becomes “?”, as in Flink. */
    static String wellFormed(String text) {
        return new String(text.getBytes(UTF_8), UTF_8);
    }

    /** Flink leaves the text alone if the start is outside it, and drops its tail if the length is not positive. */
    static String overlay(String text, String replacement, int start, int length) {
        if (start < 1 || start > length(text)) {
            return text;
        }
        String tail = length > 0 && length < text.length() ? substring(text, start + length, Integer.MAX_VALUE) : "";
        return substring(text, 1, start - 1) + replacement + tail;
    }

    /** Only ASCII letters and digits make up a word. */
    static String capitalise(String text) {
        char[] characters = text.toCharArray();
        boolean inWord = false;
        for (int index = 0; index < characters.length; index++) {
            char character = characters[index];
            if (CharUtils.isAsciiAlpha(character)) {
                characters[index] = inWord ? Character.toLowerCase(character) : Character.toUpperCase(character);
            }
            inWord = CharUtils.isAsciiAlphanumeric(character);
        }
        return new String(characters);
    }

    static String translate(String text, String characters, String replacements) {
        int[] from = characters.codePoints().toArray();
        int[] to = replacements.codePoints().toArray();
        StringBuilder translated = new StringBuilder();
        text.codePoints().forEach(character -> {
            int index = ArrayUtils.indexOf(from, character);
            if (index < to.length) {
                translated.appendCodePoint(index < 0 ? character : to[index]);
            }
        });
        return translated.toString();
    }

    static List<String> split(String text, String separator) {
        return separator.isEmpty()
                ? text.codePoints().mapToObj(Character::toString).toList()
                : List.of(StringUtils.splitByWholeSeparatorPreserveAllTokens(text, separator));
    }
}
