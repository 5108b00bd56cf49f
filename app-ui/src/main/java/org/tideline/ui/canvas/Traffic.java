package org.tideline.ui.canvas;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.animation.Transition;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.util.Duration;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Crossing;
import org.tideline.ui.controls.Parts;

/** Rows and watermarks that travel along the wires, one wire after another, as the playhead moves on. */
final class Traffic {
    private static final Texts TEXTS = Texts.of(Traffic.class);
    private static final Duration CROSSING = Duration.millis(320);
    private static final Duration WATERMARK_LAG = Duration.millis(170);
    private static final int MOST_ON_A_WIRE = 3;
    private static final int MOST_IN_ALL = 60;
    private static final int LONGEST_FIGURE = 4;

    private final GraphView graph;
    private final Map<Transition, WireView> travelling = new HashMap<>();

    Traffic(GraphView graph) {
        this.graph = graph;
    }

    /** The crossings come with those upstream first. */
    void show(List<Crossing> crossings) {
        Map<String, Integer> hops = new HashMap<>();
        for (Crossing crossing : crossings) {
            int before = hops.getOrDefault(crossing.from().node(), 0);
            hops.merge(crossing.to(), before + 1, Math::max);
            graph.wires().stream()
                    .filter(wire -> wire.link().from().equals(crossing.from())
                            && wire.link().to().equals(crossing.to()))
                    .findFirst()
                    .ifPresent(wire -> send(crossing, wire, CROSSING.multiply(before)));
        }
    }

    private void send(Crossing crossing, WireView wire, Duration delay) {
        // At speed the eye cannot follow each of them, and drawing them all would cost frames.
        if (travelling.size() >= MOST_IN_ALL || Collections.frequency(travelling.values(), wire) >= MOST_ON_A_WIRE) {
            return;
        }
        if (crossing.rows() > 0) {
            String figure = crossing.figure().length() > LONGEST_FIGURE ? "" : crossing.figure();
            String text = crossing.rows() > 1 ? TEXTS.text("traffic.rows", crossing.rows()) : figure;
            travel(Parts.label(text, "traveller", "row", Socket.styleOf(crossing.from())), wire, delay);
        }
        if (crossing.barrier() > 0) {
            travel(Parts.label(TEXTS.text("traffic.barrier", crossing.barrier()), "traveller", "barrier"), wire, delay);
        }
        if (crossing.watermark().isPresent()) {
            travel(Parts.label("W", "traveller", "mark"), wire, delay.add(WATERMARK_LAG));
        }
    }

    private void travel(Label token, WireView wire, Duration delay) {
        Transition trip = new Trip(token, wire.line());
        trip.setDelay(delay);
        trip.setOnFinished(event -> {
            graph.overlay().remove(token);
            travelling.remove(trip);
        });
        token.setVisible(false);
        graph.overlay().add(token);
        travelling.put(trip, wire);
        trip.play();
    }

    private static final class Trip extends Transition {
        private final Label token;
        private final Curve way;

        Trip(Label token, Curve way) {
            this.token = token;
            this.way = way;
            setCycleDuration(CROSSING);
        }

        @Override
        protected void interpolate(double share) {
            Point2D at = way.at(share);
            token.setVisible(true);
            token.setTranslateX(at.getX() - token.getWidth() / 2);
            token.setTranslateY(at.getY() - token.getHeight() / 2);
        }
    }
}
