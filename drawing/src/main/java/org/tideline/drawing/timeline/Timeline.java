package org.tideline.drawing.timeline;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Scale;
import org.tideline.drawing.shape.Shape;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedRow;

/**
 * A drawn timeline, and what is where in it.
 *
 * @param across from the times along the bottom to pixels
 * @param up from arrival times to pixels; null if those are not on an axis
 * @param spots later ones lie on top
 */
public record Timeline(
        List<Shape> shapes,
        Rect plot,
        Scale across,
        @Nullable Scale up,
        List<Spot> spots,
        List<Lane> lanes) {
    /** Where something that can be selected is. */
    public record Spot(Rect bounds, Recorded thing) {}

    /** Where the rows of one key or partition are. */
    public record Lane(Rect bounds, Object key) {}

    /** The nearest event under this point, or else the topmost thing. */
    public Optional<Recorded> thingAt(double x, double y) {
        List<Spot> under =
                spots.stream().filter(spot -> spot.bounds.contains(x, y)).toList();
        return under.stream()
                .filter(spot -> spot.thing instanceof RecordedRow)
                .min(Comparator.comparingDouble(
                        spot -> Math.hypot(spot.bounds.centreX() - x, spot.bounds.centreY() - y)))
                .or(() -> under.stream().reduce((lower, upper) -> upper))
                .map(Spot::thing);
    }

    public Optional<Rect> boundsOf(Recorded thing) {
        return spots.stream()
                .filter(spot -> spot.thing.equals(thing))
                .map(Spot::bounds)
                .findFirst();
    }

    public Optional<Object> keyAt(double x, double y) {
        return lanes.stream()
                .filter(lane -> lane.bounds.contains(x, y))
                .map(Lane::key)
                .findFirst();
    }
}
