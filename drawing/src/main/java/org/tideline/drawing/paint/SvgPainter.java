package org.tideline.drawing.paint;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.shape.Ink;
import org.tideline.drawing.shape.Lettering;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.drawing.shape.Style;
import org.tideline.drawing.shape.Typefaces;

/** Writes shapes as SVG. Text stays text, so the viewer's fonts draw it. */
public record SvgPainter(boolean dark) {
    /** From the middle of a line of text down to its baseline, in ems. */
    static final double BASELINE = 0.35;

    /** A whole file, which is this many times as large as the sheet. */
    public String document(String title, List<Shape> shapes, Sheet sheet, double zoom) {
        List<String> lines = new ArrayList<>(List.of(
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>",
                opening(sheet, zoom),
                "<title>" + Markup.text(title) + "</title>"));
        paint(new Shape.Box(sheet.bounds(), 0, Role.PAPER.ink().fill()), lines);
        lines.addAll(elements(shapes));
        lines.add("</svg>\n");
        return String.join("\n", lines);
    }

    public static String opening(Sheet sheet, double zoom) {
        return "<svg xmlns=\"http://www.w3.org/2000/svg\"" + is("width", Math.rint(sheet.width() * zoom))
                + is("height", Math.rint(sheet.height() * zoom))
                + is("viewBox", "0 0 " + number(sheet.width()) + " " + number(sheet.height()))
                + is("font-family", Typefaces.css()) + " fill=\"none\" stroke-linejoin=\"round\">";
    }

    /** What goes inside the opening tag, in pieces that pictures of one run have many of in common. */
    public List<String> elements(List<Shape> shapes) {
        List<String> elements = new ArrayList<>();
        shapes.forEach(shape -> paint(shape, elements));
        return elements;
    }

    private void paint(Shape shape, List<String> elements) {
        if (shape instanceof Shape.Box box) {
            String corners = box.cornerRadius() > 0 ? is("rx", box.cornerRadius()) : "";
            elements.add("<rect" + place(box.bounds()) + corners + style(box.style()) + "/>");
        } else if (shape instanceof Shape.Disc disc) {
            elements.add("<circle" + is("cx", disc.x()) + is("cy", disc.y()) + is("r", disc.radius())
                    + style(disc.style()) + "/>");
        } else if (shape instanceof Shape.Outline outline) {
            String points = outline.points().stream()
                    .map(point -> number(point.x()) + "," + number(point.y()))
                    .collect(Collectors.joining(" "));
            String tag = outline.style().fill() == null ? "<polyline" : "<polygon";
            elements.add(tag + is("points", points) + style(outline.style()) + "/>");
        } else if (shape instanceof Shape.Text text) {
            elements.add(text(text));
        } else if (shape instanceof Shape.Clipped clipped) {
            Rect at = clipped.bounds();
            // Named by its place, so that a name means the same in all the pictures of one page.
            String id = DoubleStream.of(at.left(), at.top(), at.right(), at.bottom())
                    .mapToObj(SvgPainter::number)
                    .collect(Collectors.joining("_", "clip", ""));
            elements.add("<clipPath" + is("id", id) + "><rect" + place(at) + "/></clipPath><g"
                    + is("clip-path", "url(#" + id + ")") + ">");
            clipped.shapes().forEach(inner -> paint(inner, elements));
            elements.add("</g>");
        }
    }

    private String text(Shape.Text text) {
        Lettering lettering = text.lettering();
        return "<text" + is("x", text.x()) + is("y", text.y() + lettering.size() * BASELINE)
                + is("font-size", lettering.size())
                + (lettering.bold() ? is("font-weight", "bold") : "")
                + (text.anchor() == Shape.Anchor.START
                        ? ""
                        : is("text-anchor", text.anchor().name().toLowerCase(Locale.ROOT)))
                + ink("fill", text.ink()) + ">" + Markup.text(text.text()) + "</text>";
    }

    private String style(Style style) {
        String line = style.stroke() == null
                ? ""
                : is("stroke-width", style.width()) + (style.dashed() ? is("stroke-dasharray", "3 3") : "");
        return ink("fill", style.fill()) + ink("stroke", style.stroke()) + line;
    }

    private String ink(String use, @Nullable Ink ink) {
        return ink == null
                ? ""
                : is(use, ink.role().hex(dark)) + (ink.opacity() < 1 ? is(use + "-opacity", ink.opacity()) : "");
    }

    private static String place(Rect at) {
        return is("x", at.left())
                + is("y", at.top())
                + is("width", Math.max(0, at.width()))
                + is("height", Math.max(0, at.height()));
    }

    private static String is(String attribute, double value) {
        return is(attribute, number(value));
    }

    private static String is(String attribute, String value) {
        return " " + attribute + "=\"" + value + "\"";
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}
