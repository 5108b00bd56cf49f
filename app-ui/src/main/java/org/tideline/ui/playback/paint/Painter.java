package org.tideline.ui.playback.paint;

import java.util.List;
import java.util.Map;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import org.tideline.drawing.shape.Ink;
import org.tideline.drawing.shape.Lettering;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Style;

/** Paints shapes on a canvas. */
record Painter(GraphicsContext canvas, Map<Role, Color> colours, String fontFamily) {
    private static final double[] DASHES = {3, 3};
    private static final double[] SOLID = {};

    void paint(List<Shape> shapes) {
        canvas.setTextBaseline(VPos.CENTER);
        canvas.setLineCap(StrokeLineCap.BUTT);
        canvas.setLineJoin(StrokeLineJoin.ROUND);
        shapes.forEach(this::paint);
    }

    private void paint(Shape shape) {
        if (shape instanceof Shape.Box box) {
            paint(box);
        } else if (shape instanceof Shape.Disc disc) {
            paint(disc);
        } else if (shape instanceof Shape.Outline outline) {
            paint(outline);
        } else if (shape instanceof Shape.Text text) {
            paint(text);
        } else if (shape instanceof Shape.Clipped clipped) {
            paint(clipped);
        }
    }

    private void paint(Shape.Box box) {
        Rect at = box.bounds();
        double arc = 2 * box.cornerRadius();
        if (fills(box.style())) {
            if (arc == 0) {
                canvas.fillRect(at.left(), at.top(), at.width(), at.height());
            } else {
                canvas.fillRoundRect(at.left(), at.top(), at.width(), at.height(), arc, arc);
            }
        }
        if (strokes(box.style())) {
            canvas.strokeRoundRect(at.left(), at.top(), at.width(), at.height(), arc, arc);
        }
    }

    private void paint(Shape.Disc disc) {
        Rect at = Rect.around(disc.x(), disc.y(), disc.radius());
        if (fills(disc.style())) {
            canvas.fillOval(at.left(), at.top(), at.width(), at.height());
        }
        if (strokes(disc.style())) {
            canvas.strokeOval(at.left(), at.top(), at.width(), at.height());
        }
    }

    private void paint(Shape.Outline outline) {
        canvas.beginPath();
        outline.points().forEach(point -> canvas.lineTo(point.x(), point.y()));
        if (fills(outline.style())) {
            canvas.closePath();
            canvas.fill();
        }
        if (strokes(outline.style())) {
            canvas.stroke();
        }
    }

    private void paint(Shape.Text text) {
        Lettering lettering = text.lettering();
        canvas.setFont(Font.font(fontFamily, lettering.bold() ? FontWeight.BOLD : FontWeight.NORMAL, lettering.size()));
        canvas.setFill(colour(text.ink()));
        canvas.setTextAlign(
                switch (text.anchor()) {
                    case START -> TextAlignment.LEFT;
                    case MIDDLE -> TextAlignment.CENTER;
                    case END -> TextAlignment.RIGHT;
                });
        // The width is the room that the layout has kept, should this font be a wide one.
        canvas.fillText(text.text(), text.x(), text.y(), lettering.widthOf(text.text()) + 2);
    }

    /** Only a clip of whole pixels is done without a mask, which would slow every shape down. */
    private void paint(Shape.Clipped clipped) {
        Rect at = clipped.bounds();
        double left = Math.floor(at.left());
        double top = Math.floor(at.top());
        canvas.save();
        canvas.beginPath();
        canvas.rect(left, top, Math.ceil(at.right()) - left, Math.ceil(at.bottom()) - top);
        canvas.clip();
        clipped.shapes().forEach(this::paint);
        canvas.restore();
    }

    private boolean fills(Style style) {
        Ink fill = style.fill();
        if (fill != null) {
            canvas.setFill(colour(fill));
        }
        return fill != null;
    }

    private boolean strokes(Style style) {
        Ink stroke = style.stroke();
        if (stroke != null) {
            canvas.setStroke(colour(stroke));
            canvas.setLineWidth(style.width());
            canvas.setLineDashes(style.dashed() ? DASHES : SOLID);
        }
        return stroke != null;
    }

    private Color colour(Ink ink) {
        Color base = colours.getOrDefault(ink.role(), Color.GRAY);
        return new Color(base.getRed(), base.getGreen(), base.getBlue(), base.getOpacity() * ink.opacity());
    }
}
