package org.tideline.drawing.shape;

import java.util.List;

/** Zooms shapes about the origin, and then moves them. */
public record Placing(double zoom, double right, double down) {
    public List<Shape> apply(List<Shape> shapes) {
        return shapes.stream().map(this::apply).toList();
    }

    private Shape apply(Shape shape) {
        if (shape instanceof Shape.Box box) {
            return new Shape.Box(apply(box.bounds()), box.cornerRadius() * zoom, apply(box.style()));
        }
        if (shape instanceof Shape.Disc disc) {
            return new Shape.Disc(x(disc.x()), y(disc.y()), disc.radius() * zoom, apply(disc.style()));
        }
        if (shape instanceof Shape.Outline outline) {
            return new Shape.Outline(
                    outline.points().stream()
                            .map(point -> new Point(x(point.x()), y(point.y())))
                            .toList(),
                    apply(outline.style()));
        }
        if (shape instanceof Shape.Text text) {
            Lettering lettering = new Lettering(
                    text.lettering().size() * zoom, text.lettering().bold());
            return new Shape.Text(text.text(), x(text.x()), y(text.y()), text.anchor(), lettering, text.ink());
        }
        Shape.Clipped clipped = (Shape.Clipped) shape;
        return new Shape.Clipped(apply(clipped.bounds()), apply(clipped.shapes()));
    }

    private Rect apply(Rect rect) {
        return new Rect(x(rect.left()), y(rect.top()), x(rect.right()), y(rect.bottom()));
    }

    private Style apply(Style style) {
        return new Style(style.fill(), style.stroke(), style.width() * zoom, style.dashed());
    }

    private double x(double x) {
        return x * zoom + right;
    }

    private double y(double y) {
        return y * zoom + down;
    }
}
