package org.tideline.drawing.shape;

/** A size of type, in pixels. Widths are generous estimates, so that a layout holds in whatever font paints it. */
public record Lettering(double size, boolean bold) {
    private static final int FIRST_WIDE_CHARACTER = 0x1100;

    public double widthOf(String text) {
        double ems = 0;
        for (int index = 0; index < text.length(); index++) {
            ems += emsOf(text.charAt(index));
        }
        return ems * size * (bold ? 1.03 : 1);
    }

    /** The text on one line, with its end cut off if it is wider than this. */
    public String fitted(String text, double width) {
        String line = text.replaceAll("\\p{Cntrl}", " ");
        if (widthOf(line) <= width) {
            return line;
        }
        int end = Math.min(line.length(), (int) (Math.max(0, width) / size * 4) + 1);
        while (end > 0 && widthOf(line.substring(0, end) + "…") > width) {
            end = line.offsetByCodePoints(end, -1);
        }
        return line.substring(0, end) + "…";
    }

    private static double emsOf(char character) {
        if (character >= FIRST_WIDE_CHARACTER || "mwMW@%".indexOf(character) >= 0) {
            return 1;
        }
        if (" .,:;!|'ijl·".indexOf(character) >= 0) {
            return 0.27;
        }
        if ("frt()[]/I".indexOf(character) >= 0) {
            return 0.38;
        }
        if (Character.isLowerCase(character)) {
            return 0.59;
        }
        return Character.isUpperCase(character) ? 0.72 : 0.63;
    }
}
