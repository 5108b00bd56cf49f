package org.tideline.drawing.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Places texts so that none touches another, or anything else that has claimed its room. */
public final class Labels {
    private final List<Rect> claimed = new ArrayList<>();
    private final List<Rect> lines = new ArrayList<>();
    private final List<Shape> placed = new ArrayList<>();

    public void claim(Rect room) {
        claimed.add(room);
    }

    /** Places the text if it lies within these bounds and its room is free. */
    public boolean place(Shape.Text text, Rect within) {
        Rect room = text.bounds();
        if (!within.contains(room)) {
            return false;
        }
        for (Rect taken : claimed) {
            if (taken.overlaps(room)) {
                return false;
            }
        }
        claimed.add(new Rect(room.left() - 3, room.top(), room.right() + 3, room.bottom()));
        if (crossesLine(text)) {
            Rect plate = new Rect(room.left() - 2, room.top(), room.right(), room.bottom());
            placed.add(new Shape.Box(plate, 3, Role.PAPER.ink(0.82).fill()));
        }
        placed.add(text);
        return true;
    }

    /** What labels keep off if they can. One that cannot is put on a plate, which hides it. */
    public void avoid(Rect ink) {
        lines.add(ink);
    }

    /** The same for a line of level and upright stretches. */
    public void avoid(List<Point> line) {
        for (int index = 1; index < line.size(); index++) {
            avoid(Rect.of(line.get(index - 1)).joined(Rect.of(line.get(index))));
        }
    }

    /** Places the first of these that crosses no line, if it fits, and says where. */
    public Optional<Rect> placeClearOfLines(List<Shape.Text> choices, Rect within) {
        return placeOneOf(
                choices.stream().filter(choice -> !crossesLine(choice)).toList(), within);
    }

    /** Places the first of these that fits, and says where. */
    public Optional<Rect> placeOneOf(List<Shape.Text> choices, Rect within) {
        for (Shape.Text choice : choices) {
            if (place(choice, within)) {
                return Optional.of(choice.bounds());
            }
        }
        return Optional.empty();
    }

    public List<Shape> shapes() {
        return placed;
    }

    private boolean crossesLine(Shape.Text text) {
        Rect letters = text.bounds().grown(-1);
        return lines.stream().anyMatch(letters::overlaps);
    }
}
