package org.tideline.drawing.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.engine.data.Type;
import org.tideline.engine.nodes.sink.SinkChart;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recording;

/** A sink's chart. Making one reads all of the sink's rows; after that any moment is drawn quickly. */
public final class RowChart {
    private static final Texts TEXTS = Texts.of(RowChart.class);

    private final NodeLog sink;
    private final SinkChart chart;
    private final Points points;
    private final Legend legend;
    private final Body body;

    /** The lines or the bars. */
    interface Body {
        /** Adds to {@code notes} what it leaves out. */
        List<Shape> draw(double[] values, Moment moment, Sheet sheet, Rect room, List<String> notes);
    }

    public RowChart(NodeLog sink) {
        this.sink = sink;
        chart = SinkChart.of(sink.planned()).orElseThrow();
        points = new Points(sink, chart);
        legend = new Legend(points);
        body = chart.bars() ? new Bars(chart, points, legend) : new Curves(chart, points, legend);
    }

    /** The sinks that have a chart. */
    public static List<NodeLog> sinksIn(Recording recording) {
        return recording.nodes().stream()
                .filter(node -> SinkChart.of(node.planned()).isPresent())
                .toList();
    }

    public NodeLog sink() {
        return sink;
    }

    public List<Shape> draw(Moment moment, Sheet sheet) {
        double em = sheet.em();
        List<Shape> shapes = new ArrayList<>();
        List<String> notes = new ArrayList<>(List.of(subject()));
        double top = em * (chart.series() == null ? 2.2 : 3.7);
        Rect room = new Rect(em, top, sheet.width() - em, sheet.height() - em * 0.3);
        if (room.width() < em * 6 || room.height() < em * 2) {
            return shapes;
        }
        if (points.rowsRead() < sink.results().size()) {
            notes.add(TEXTS.text("note.cut", points.rowsRead()));
        }
        shapes.addAll(body.draw(points.at(moment.step()), moment, sheet, room, notes));
        if (sink.results().steps().countUpTo(moment.step()) == 0) {
            shapes.add(
                    sheet.label(TEXTS.text("empty"), room.centreX(), room.centreY(), Shape.Anchor.MIDDLE, Role.MUTED));
        }
        if (chart.series() != null) {
            shapes.addAll(legend.draw(moment.recording().wording(), sheet, em * 2.3));
        }
        String caption = sheet.small().fitted(String.join(" · ", notes), room.width());
        shapes.add(sheet.label(caption, em, em * 0.9, Shape.Anchor.START, Role.MUTED));
        return shapes;
    }

    private String subject() {
        SinkChart.Axis x = chart.x();
        String along = x.path() != null ? x.name() : TEXTS.text(x.isClock() ? "axis.clock" : "axis.eventTime");
        String value = chart.y() == null ? TEXTS.text("axis.rows") : chart.y().name();
        boolean windowsShown = Stream.of(x, chart.series())
                .anyMatch(axis -> axis != null && axis.type() == Type.Scalar.TIMESTAMP && !axis.isClock());
        return TEXTS.text(chart.window() == null || windowsShown ? "subject.all" : "subject.newest", value, along);
    }
}
