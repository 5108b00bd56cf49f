package org.tideline.drawing.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Places texts so that none touches another, or anything else that has claimed its room. */
public final class Labels {
    private final List<Rect> claimed = new ArrayList<>();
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
        placed.add(text);
        return true;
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
}
