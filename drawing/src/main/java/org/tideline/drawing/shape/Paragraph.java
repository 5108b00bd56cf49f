package org.tideline.drawing.shape;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Text that is broken into lines. */
public record Paragraph(List<String> lines, Lettering lettering) {
    private static final double LEADING = 1.28;

    /** What does not fit on the last line is cut off. */
    public static Paragraph of(String text, Lettering lettering, double width, int mostLines) {
        List<String> lines = new ArrayList<>();
        String rest = text.strip();
        while (!rest.isEmpty() && lines.size() < mostLines) {
            int end = lines.size() == mostLines - 1 ? rest.length() : endOfLine(rest, lettering, width);
            lines.add(lettering.fitted(rest.substring(0, end).strip(), width));
            rest = rest.substring(end).strip();
        }
        return new Paragraph(lines, lettering);
    }

    public double height() {
        return lines.size() * lettering.size() * LEADING;
    }

    public List<Shape> at(double left, double top, Ink ink) {
        return IntStream.range(0, lines.size())
                .<Shape>mapToObj(line -> new Shape.Text(
                        lines.get(line),
                        left,
                        top + (line + 0.5) * lettering.size() * LEADING,
                        Shape.Anchor.START,
                        lettering,
                        ink))
                .toList();
    }

    private static int endOfLine(String text, Lettering lettering, double width) {
        BreakIterator breaks = BreakIterator.getLineInstance();
        breaks.setText(text);
        int end = breaks.next();
        for (int next = breaks.next();
                next != BreakIterator.DONE && text.charAt(end - 1) != '\n';
                next = breaks.next()) {
            if (lettering.widthOf(text.substring(0, next).strip()) > width) {
                break;
            }
            end = next;
        }
        return end;
    }
}
