package org.tideline.drawing.rows;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.simulator.recording.Wording;

/** The series that get a colour: those that reach furthest in the whole run, so that none changes it while playing. */
final class Legend {
    private static final List<Role> COLOURS =
            List.of(Role.EVENT, Role.UPDATE, Role.WATERMARK, Role.WINDOW, Role.LATE, Role.GREEN);
    static final int OTHERS = COLOURS.size();

    private final List<@Nullable Object> coloured = new ArrayList<>();
    private final int inAll;
    /** For each place, the position of its series, or {@link #OTHERS}. */
    final int[] seriesOf;

    Legend(Points points) {
        double[] reach = points.extremes((most, value) -> Math.max(most, Math.abs(value)));
        Map<@Nullable Object, Double> peaks = new LinkedHashMap<>();
        for (int id = 0; id < reach.length; id++) {
            peaks.merge(points.places.get(id).series(), reach[id], Math::max);
        }
        inAll = peaks.size();
        peaks.entrySet().stream()
                .sorted((one, other) -> Double.compare(other.getValue(), one.getValue()))
                .limit(OTHERS)
                .forEach(entry -> coloured.add(entry.getKey()));
        seriesOf = points.places.stream()
                .mapToInt(place -> coloured.indexOf(place.series()))
                .map(index -> index < 0 ? OTHERS : index)
                .toArray();
    }

    static Role colour(int series) {
        return series < OTHERS ? COLOURS.get(series) : Role.MUTED;
    }

    int size() {
        return coloured.size();
    }

    int inAll() {
        return inAll;
    }

    /** One line, in which the names share the room. */
    List<Shape> draw(Wording wording, Sheet sheet, double y) {
        List<Shape> shapes = new ArrayList<>();
        double em = sheet.em();
        double x = em;
        for (int series = 0; series < size(); series++) {
            double room = (sheet.width() - x) / (size() - series) - em * 1.6;
            String name = sheet.small().fitted(wording.value(coloured.get(series)), Math.max(em, room));
            shapes.add(new Shape.Disc(
                    x + em * 0.3, y, em * 0.3, colour(series).ink().fill()));
            shapes.add(sheet.label(name, x + em * 0.85, y, Shape.Anchor.START, Role.TEXT));
            x += sheet.small().widthOf(name) + em * 1.6;
        }
        return shapes;
    }
}
