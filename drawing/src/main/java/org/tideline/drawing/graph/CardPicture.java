package org.tideline.drawing.graph;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tideline.drawing.shape.Ink;
import org.tideline.drawing.shape.Lettering;
import org.tideline.drawing.shape.Paragraph;
import org.tideline.drawing.shape.Placing;
import org.tideline.drawing.shape.Point;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.engine.operator.Category;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.Position;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.Plan;
import org.tideline.icons.Icons;

/** One card and its note as shapes. */
final class CardPicture {
    private static final double PADDING = 10;
    private static final double TILE = 28;
    private static final double INNER_WIDTH = Placement.CARD_WIDTH - 2 * PADDING;
    private static final double FIGURE_HEIGHT = 17;
    private static final int MOST_NOTE_LINES = 12;

    final CardFace face;
    final Position at;
    private final Node node;
    private final Optional<String> problem;
    private final List<Shape> head = new ArrayList<>();
    private final Paragraph summary;
    private final Paragraph trouble;
    private final Paragraph note;

    CardPicture(Node node, Position at, Plan plan, Catalogue catalogue) {
        this.node = node;
        this.at = at;
        face = CardFace.of(node, catalogue);
        problem = CardFace.problem(node.id(), plan, catalogue);
        String said = problem.orElse(plan.node(node.id()).isEmpty() ? CardFace.waiting() : "");
        trouble = Paragraph.of(said, new Lettering(11.5, false), INNER_WIDTH, 4);
        // Widths of text are generous estimates, so these lines may reach into the padding.
        summary = Paragraph.of(face.summary(), new Lettering(11, false), INNER_WIDTH - TILE + 6, 2);
        note = Paragraph.of(
                requireNonNullElse(node.note(), ""), new Lettering(12, false), INNER_WIDTH + PADDING, MOST_NOTE_LINES);
        drawHead();
    }

    /** With its note, and the names of its side outputs that are wired. */
    Rect extent(List<Figure> figures, Set<Port> wired) {
        Rect body = body(figures);
        boolean named = face.outputs().stream().anyMatch(port -> !port.isMain() && wired.contains(port));
        return new Rect(
                body.left(),
                body.top(),
                body.right() + (named ? 60 : 0),
                note.lines().isEmpty() ? body.bottom() : sticky(body).bottom());
    }

    List<Shape> draw(List<Figure> figures, Set<Port> wired) {
        Rect body = body(figures);
        List<Shape> shapes = new ArrayList<>();
        Role rim = problem.isPresent() ? Role.LATE : Role.GRID;
        shapes.add(new Shape.Box(body, 9, Role.CARD.ink().fill().outlined(rim.ink(), 1.2)));
        shapes.addAll(head);
        shapes.addAll(trouble.at(at.x() + PADDING, belowHead(), (problem.isPresent() ? Role.LATE : Role.MUTED).ink()));
        for (int line = 0; line < figures.size(); line++) {
            shapes.addAll(figure(figures.get(line), belowHead() + (line + 0.5) * FIGURE_HEIGHT));
        }
        if (!note.lines().isEmpty()) {
            Rect sticky = sticky(body);
            shapes.add(new Shape.Box(sticky, 6, Role.NOTE.ink().fill().outlined(Role.NOTE_BORDER.ink(), 1)));
            shapes.addAll(note.at(sticky.left() + PADDING, sticky.top() + 7, Role.TEXT.ink()));
        }
        for (int index = 0; index < face.inputs(); index++) {
            Point socket = face.input(at, index);
            shapes.add(new Shape.Disc(
                    socket.x(), socket.y(), 5, Role.CARD.ink().fill().outlined(Role.WIRE.ink(), 1.5)));
        }
        face.outputs().forEach(port -> drawOutput(port, port.isMain() || wired.contains(port), shapes));
        return shapes;
    }

    static Role colourOf(Port port) {
        return List.of(Port.LATE, "invalid").contains(port.name()) ? Role.LATE : Role.WIRE;
    }

    private void drawHead() {
        double top = (at.y() + 8 + belowHead() - 4 - TILE) / 2;
        double left = at.x() + PADDING;
        Role tile = Role.valueOf(
                "TILE_" + requireNonNullElse(face.category(), Category.SINKS).name());
        head.add(new Shape.Box(
                new Rect(left, top, left + TILE, top + TILE), 7, tile.ink().fill()));
        head.addAll(new Placing((TILE - 8) / Icons.GRID, left + 4, top + 4).apply(IconLines.of(face.icon())));
        head.addAll(Paragraph.of(node.title(), new Lettering(14, true), INNER_WIDTH - TILE, 1)
                .at(left + TILE + 7, at.y() + 8, Role.TEXT.ink()));
        head.addAll(summary.at(left + TILE + 7, at.y() + 26, Role.MUTED.ink()));
    }

    private List<Shape> figure(Figure figure, double y) {
        Lettering plain = new Lettering(12, false);
        Lettering strong = new Lettering(12, !figure.tone().equals("ahead"));
        Role colour = switch (figure.tone()) {
            case "watermark" -> Role.WATERMARK;
            case "ahead" -> Role.MUTED;
            default -> Role.TEXT;
        };
        String value = strong.fitted(figure.value(), INNER_WIDTH);
        String label = plain.fitted(figure.label(), INNER_WIDTH + 4 - strong.widthOf(value));
        double left = at.x() + PADDING;
        return List.of(
                new Shape.Text(label, left, y, Shape.Anchor.START, plain, Role.MUTED.ink()),
                new Shape.Text(value, left + INNER_WIDTH, y, Shape.Anchor.END, strong, colour.ink()));
    }

    private void drawOutput(Port port, boolean prominent, List<Shape> shapes) {
        Point socket = face.output(at, port);
        Ink ink = colourOf(port).ink(prominent ? 1 : 0.55);
        shapes.add(new Shape.Disc(socket.x(), socket.y(), prominent ? 5.7 : 3.7, ink.fill()));
        if (prominent && !port.isMain()) {
            shapes.add(new Shape.Text(
                    port.name(), socket.x() + 8, socket.y() - 11, Shape.Anchor.START, new Lettering(11, false), ink));
        }
    }

    private double belowHead() {
        return at.y() + 30 + Math.max(14, summary.height());
    }

    private Rect body(List<Figure> figures) {
        double bottom = belowHead() + trouble.height() + figures.size() * FIGURE_HEIGHT + 7;
        return new Rect(at.x(), at.y(), at.x() + Placement.CARD_WIDTH, Math.max(bottom, at.y() + face.leastHeight()));
    }

    private Rect sticky(Rect body) {
        double top = body.bottom() + CardFace.GAP;
        return new Rect(body.left(), top, body.right(), top + note.height() + 14);
    }
}
