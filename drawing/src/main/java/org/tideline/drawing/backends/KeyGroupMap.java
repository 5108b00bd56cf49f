package org.tideline.drawing.backends;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.shape.Labels;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Scale;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.engine.state.KeyGroups;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.state.Rescale;

/** The key groups from left to right, as subtasks hold them before a rescale and after it. */
public final class KeyGroupMap {
    private static final Texts TEXTS = Texts.of(KeyGroupMap.class);
    private static final List<Role> COLOURS =
            List.of(Role.EVENT, Role.WATERMARK, Role.WINDOW, Role.GREEN, Role.TILE_STATE);

    private final Sheet sheet;
    private final double band;
    private final Scale across;
    private final List<Shape> shapes = new ArrayList<>();

    private KeyGroupMap(int groups, Sheet sheet) {
        this.sheet = sheet;
        band = sheet.em() * 2;
        across = new Scale(0, groups, sheet.em() * 4, sheet.width() - 1);
    }

    /** Without a rescale, only the subtasks as they are. */
    public static List<Shape> draw(KeyGroups before, @Nullable Rescale rescale, Sheet sheet) {
        KeyGroupMap map = new KeyGroupMap(before.count(), sheet);
        map.drawSubtasks(before, 1, TEXTS.text(rescale == null ? "now" : "before"));
        if (rescale != null) {
            double bottom = Math.min(sheet.height() - 1, sheet.em() * 16) - map.band;
            map.drawGroups(rescale, map.band + 4, bottom - 3);
            map.drawSubtasks(rescale.after(), bottom, TEXTS.text("after"));
        }
        return map.shapes;
    }

    private void drawSubtasks(KeyGroups groups, double top, String title) {
        double y = top + band / 2;
        shapes.add(sheet.label(title, 0, y, Shape.Anchor.START, Role.MUTED));
        Labels labels = new Labels();
        for (int subtask = 0; subtask < groups.subtasks(); subtask++) {
            int first = groups.firstGroupOf(subtask);
            int next = groups.firstGroupOf(subtask + 1);
            Rect box = new Rect(across.pixel(first), top, across.pixel(next), top + band);
            Role colour = colourOf(subtask);
            shapes.add(new Shape.Box(
                    box.width() > 4 ? box.grown(-1) : box,
                    4,
                    colour.ink(0.16).fill().outlined(colour.ink(), 1)));
            labels.placeOneOf(
                    Stream.of(
                                    TEXTS.text("subtask", subtask, first, next - 1),
                                    TEXTS.text("subtask.brief", subtask, first, next - 1),
                                    Integer.toString(subtask))
                            .map(text -> sheet.boldLabel(text, box.centreX(), y, Shape.Anchor.MIDDLE, colour))
                            .toList(),
                    box);
        }
        shapes.addAll(labels.shapes());
    }

    /** The groups that change hands are tinted, and each group has a bar as high as its keys are many. */
    private void drawGroups(Rescale rescale, double top, double bottom) {
        List<Long> keys = rescale.keysByGroup();
        Scale up = new Scale(0, Math.max(1, Collections.max(keys)), bottom, Math.min(bottom, top + sheet.em() * 1.6));
        shapes.add(sheet.label(TEXTS.text("keys"), 0, (top + bottom) / 2, Shape.Anchor.START, Role.MUTED));
        Labels labels = new Labels();
        int first = 0;
        for (int group = 0; group < keys.size(); group++) {
            int from = rescale.before().subtaskOf(group);
            int to = rescale.after().subtaskOf(group);
            if (rescale.before().subtaskOf(group + 1) != from || rescale.after().subtaskOf(group + 1) != to) {
                Rect stretch = new Rect(across.pixel(first) + 1, top, across.pixel(group + 1) - 1, bottom);
                first = group + 1;
                if (from != to) {
                    shapes.add(new Shape.Box(stretch, 3, Role.UPDATE.ink(0.15).fill()));
                    labels.place(
                            sheet.boldLabel(
                                    from + " → " + to,
                                    stretch.centreX(),
                                    top + sheet.em() * 0.8,
                                    Shape.Anchor.MIDDLE,
                                    Role.UPDATE),
                            stretch);
                }
            }
        }
        for (int group = 0; group < keys.size(); group++) {
            if (keys.get(group) > 0) {
                double left = across.pixel(group);
                Rect bar = new Rect(
                        left, up.pixel(keys.get(group)), Math.max(left + 1, across.pixel(group + 1) - 1), bottom);
                shapes.add(
                        new Shape.Box(bar, 0, (rescale.moves(group) ? Role.UPDATE.ink() : Role.MUTED.ink(0.6)).fill()));
            }
        }
        shapes.addAll(labels.shapes());
    }

    private static Role colourOf(int subtask) {
        return COLOURS.get(subtask % COLOURS.size());
    }
}
