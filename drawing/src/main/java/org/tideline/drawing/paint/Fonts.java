package org.tideline.drawing.paint;

import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.font.TextAttribute;
import java.text.AttributedString;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.tideline.drawing.shape.Lettering;
import org.tideline.drawing.shape.Typefaces;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** Sets each letter in the first font that has it, since Java would draw a box where a named font has none. */
final class Fonts {
    private static final Texts TEXTS = Texts.of(Fonts.class);
    private static final int FIRST_CHINESE = 0x2e80;

    private final List<String> families;
    private final Map<Integer, String> familyOfLetter = new HashMap<>();

    Fonts(List<String> installed) {
        families = Stream.of(Typefaces.LATIN, List.of(Font.SANS_SERIF), Typefaces.CHINESE, installed)
                .flatMap(List::stream)
                .filter(installed::contains)
                .distinct()
                .toList();
    }

    static Fonts installed() {
        try {
            return new Fonts(List.of(
                    GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames(Locale.ROOT)));
        } catch (RuntimeException | LinkageError | InternalError e) {
            throw new TidelineException(TEXTS.message("font.none"), e);
        }
    }

    /** The text must not be empty. */
    AttributedString set(String text, Lettering lettering) {
        AttributedString set = new AttributedString(text);
        for (int start = 0, end = 0; start < text.length(); start = end) {
            String family = familyAt(text, start);
            while (end < text.length() && familyAt(text, end).equals(family)) {
                end = text.offsetByCodePoints(end, 1);
            }
            Font font =
                    new Font(family, lettering.bold() ? Font.BOLD : Font.PLAIN, 1).deriveFont((float) lettering.size());
            set.addAttribute(TextAttribute.FONT, font, start, end);
        }
        return set;
    }

    private String familyAt(String text, int index) {
        return familyOfLetter.computeIfAbsent(
                text.codePointAt(index),
                letter -> preferred(letter)
                        .filter(family -> new Font(family, Font.PLAIN, 1).canDisplay(letter))
                        .findFirst()
                        .orElseThrow(() ->
                                TEXTS.error("font.missing", String.format("U+%04X", letter), Hints.excerpt(text))));
    }

    /** The general font may have Chinese letters in their Japanese forms. */
    private Stream<String> preferred(int letter) {
        boolean chinese = letter >= FIRST_CHINESE;
        return Stream.concat(
                families.stream().filter(family -> chinese && Typefaces.CHINESE.contains(family)), families.stream());
    }
}
