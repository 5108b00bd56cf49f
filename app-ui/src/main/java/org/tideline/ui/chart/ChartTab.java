package org.tideline.ui.chart;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.rows.RowChart;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.playback.paint.Picture;
import org.tideline.ui.work.Latest;

/** A sink's chart at the playhead. The tab is there only while a sink has one, and follows the selected sink. */
public final class ChartTab extends Tab implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(ChartTab.class);

    private final Playback playback;
    private final TabPane tabs;
    private final Picture picture = new Picture(this::draw);
    private final Latest reading = new Latest("chart");
    private @Nullable NodeLog sink;
    private @Nullable RowChart chart;

    public ChartTab(Playback playback, TabPane tabs) {
        this.playback = playback;
        this.tabs = tabs;
        picture.setId("chart");
        picture.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setText(TEXTS.text("tab"));
        setContent(picture);
        selectedProperty().subscribe(picture::redraw);
        playback.frameProperty().subscribe(this::show);
    }

    /** The sink that is shown. */
    public Optional<NodeLog> sink() {
        return Optional.ofNullable(sink);
    }

    @Override
    public void close() {
        reading.close();
    }

    private void show(@Nullable Frame frame) {
        NodeLog wanted = frame == null ? null : choose(frame);
        if (wanted == null) {
            reading.cancel();
            chart = null;
            tabs.getTabs().remove(this);
        } else if (frame != null && !wanted.equals(sink)) {
            if (sink == null) {
                tabs.getTabs().add(0, this);
            }
            if (sink == null || !sink.id().equals(wanted.id())) {
                tabs.getSelectionModel().select(this);
            }
            picture.setAccessibleText(TEXTS.text("accessible", frame.recording().title(wanted)));
            reading.run(0, () -> new RowChart(wanted), this::adopt, fault -> adopt(null));
        }
        sink = wanted;
        picture.redraw();
    }

    /** The selected sink, or else the one that was shown before, or else the first. */
    private @Nullable NodeLog choose(Frame frame) {
        List<NodeLog> sinks = RowChart.sinksIn(frame.recording());
        return Stream.of(frame.focus().node(), sink)
                .filter(Objects::nonNull)
                .flatMap(liked -> sinks.stream().filter(node -> node.id().equals(liked.id())))
                .findFirst()
                .or(() -> sinks.stream().findFirst())
                .orElse(null);
    }

    private void adopt(@Nullable RowChart read) {
        chart = read;
        picture.redraw();
    }

    private List<Shape> draw(Sheet sheet) {
        return chart == null || !isSelected() || !chart.sink().equals(sink)
                ? List.of()
                : chart.draw(playback.playhead().moment(), sheet);
    }
}
