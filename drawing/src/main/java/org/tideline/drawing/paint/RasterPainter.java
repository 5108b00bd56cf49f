package org.tideline.drawing.paint;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.TextLayout;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import org.tideline.drawing.shape.Ink;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.drawing.shape.Style;

/** Paints shapes into pixels, with no display. */
public final class RasterPainter {
    private static final float[] DASHES = {3, 3};

    static {
        // Otherwise Java would open a display if one is named, and on macOS get in JavaFX's way.
        System.setProperty("java.awt.headless", "true");
    }

    private final Fonts fonts = Fonts.installed();
    private final boolean dark;

    public RasterPainter(boolean dark) {
        this.dark = dark;
    }

    /** The image is this many times as large as the sheet. */
    public BufferedImage paint(List<Shape> shapes, Sheet sheet, double zoom) {
        BufferedImage image = new BufferedImage(
                (int) Math.rint(sheet.width() * zoom),
                (int) Math.rint(sheet.height() * zoom),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = image.createGraphics();
        canvas.setColor(colour(Role.PAPER.ink()));
        canvas.fillRect(0, 0, image.getWidth(), image.getHeight());
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        canvas.scale(zoom, zoom);
        shapes.forEach(shape -> paint(shape, canvas));
        canvas.dispose();
        return image;
    }

    private void paint(Shape shape, Graphics2D canvas) {
        if (shape instanceof Shape.Box box) {
            Rect at = box.bounds();
            double arc = 2 * box.cornerRadius();
            paint(
                    arc == 0
                            ? rectangle(at)
                            : new RoundRectangle2D.Double(at.left(), at.top(), at.width(), at.height(), arc, arc),
                    box.style(),
                    canvas);
        } else if (shape instanceof Shape.Disc disc) {
            Rect at = Rect.around(disc.x(), disc.y(), disc.radius());
            paint(new Ellipse2D.Double(at.left(), at.top(), at.width(), at.height()), disc.style(), canvas);
        } else if (shape instanceof Shape.Outline outline && !outline.points().isEmpty()) {
            paint(path(outline), outline.style(), canvas);
        } else if (shape instanceof Shape.Text text && !text.text().isEmpty()) {
            write(text, canvas);
        } else if (shape instanceof Shape.Clipped clipped) {
            Graphics2D inner = (Graphics2D) canvas.create();
            inner.clip(rectangle(clipped.bounds()));
            clipped.shapes().forEach(part -> paint(part, inner));
            inner.dispose();
        }
    }

    private void paint(java.awt.Shape figure, Style style, Graphics2D canvas) {
        if (style.fill() != null) {
            canvas.setColor(colour(style.fill()));
            canvas.fill(figure);
        }
        if (style.stroke() != null) {
            canvas.setColor(colour(style.stroke()));
            canvas.setStroke(new BasicStroke(
                    (float) style.width(),
                    BasicStroke.CAP_BUTT,
                    BasicStroke.JOIN_ROUND,
                    1,
                    style.dashed() ? DASHES : null,
                    0));
            canvas.draw(figure);
        }
    }

    private void write(Shape.Text text, Graphics2D canvas) {
        String letters = Markup.printable(text.text());
        TextLayout layout =
                new TextLayout(fonts.set(letters, text.lettering()).getIterator(), canvas.getFontRenderContext());
        Rect room = text.bounds();
        // The layout has kept this much room, should the font be a wide one.
        double width = Math.min(layout.getAdvance(), room.width() + 2);
        Graphics2D pen = (Graphics2D) canvas.create();
        pen.setColor(colour(text.ink()));
        pen.translate(
                text.x() - (text.x() - room.left()) / room.width() * width,
                text.y() + text.lettering().size() * SvgPainter.BASELINE);
        pen.scale(width < layout.getAdvance() ? width / layout.getAdvance() : 1, 1);
        layout.draw(pen, 0, 0);
        pen.dispose();
    }

    private static Path2D path(Shape.Outline outline) {
        Path2D path = new Path2D.Double();
        path.moveTo(outline.points().get(0).x(), outline.points().get(0).y());
        outline.points().stream().skip(1).forEach(point -> path.lineTo(point.x(), point.y()));
        if (outline.style().fill() != null) {
            path.closePath();
        }
        return path;
    }

    private static Rectangle2D rectangle(Rect at) {
        return new Rectangle2D.Double(at.left(), at.top(), at.width(), at.height());
    }

    private Color colour(Ink ink) {
        return new Color(
                (int) Math.round(ink.opacity() * 255) << 24 | ink.role().rgb(dark), true);
    }
}
