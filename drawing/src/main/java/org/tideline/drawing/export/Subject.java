package org.tideline.drawing.export;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.chart.StateChart;
import org.tideline.drawing.graph.GraphPicture;
import org.tideline.drawing.rows.RowChart;
import org.tideline.drawing.timeline.Sight;
import org.tideline.drawing.timeline.TimelineKind;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.state.Backend;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.state.BackendSurvey;

/** What is exported: the run of this sight at its moment, which is where a replay ends. */
public record Subject(Sight sight, Catalogue catalogue) {
    private static final Texts TEXTS = Texts.of(Subject.class);

    /** All of the run is in view. */
    public static Subject whole(Moment moment, Focus focus, @Nullable Object key, Catalogue catalogue) {
        return new Subject(Sight.of(moment, focus).whole(key), catalogue);
    }

    Recording recording() {
        return sight.moment().recording();
    }

    Focus focus() {
        return sight.survey().focus();
    }

    String name() {
        return requireNonNullElse(recording().plan().pipeline().name(), TEXTS.text("title.canvas"));
    }

    /** What a replay leaves out. */
    List<Message> notes(Storyboard story) {
        return Stream.concat(story.sampling().stream(), recording().shortfall().stream())
                .toList();
    }

    GraphPicture graph() {
        return new GraphPicture(recording(), catalogue);
    }

    /** This may read the whole run, or for the state in bytes run it again on RocksDB. */
    Drawing drawing(View view) {
        return switch (view) {
            case CANVAS -> new Drawing(view, TEXTS.text("title.canvas"), name(), graph()::draw);
            case TWO_CLOCKS, LANES -> timeline(view);
            case STATE, ENTRIES -> state(view);
            case CHART -> chart(chartedSink());
        };
    }

    Drawing chart(NodeLog sink) {
        String title = recording().title(sink);
        return new Drawing(View.CHART, title, title, new RowChart(sink)::draw);
    }

    private Drawing timeline(View view) {
        TimelineKind kind = TimelineKind.valueOf(view.name());
        return new Drawing(
                view,
                TEXTS.text("view." + view.word()),
                TEXTS.text("title.timeline", recording().title(focus().node())),
                (moment, sheet) -> kind.draw(sight.at(moment), sheet).shapes());
    }

    private Drawing state(View view) {
        if (!StateChart.hasState(recording())) {
            throw TEXTS.error("noState");
        }
        List<StateChart.Curve> curves = view == View.ENTRIES
                ? StateChart.counts(recording())
                : StateChart.bytes(
                        recording(),
                        BackendSurvey.of(recording())
                                .measure()
                                .of(Backend.ROCKSDB)
                                .storedDuring(recording()),
                        "");
        String title = TEXTS.text("view." + view.word());
        return new Drawing(view, title, title, (moment, sheet) -> StateChart.draw(curves, moment, List.of(), sheet));
    }

    private NodeLog chartedSink() {
        List<NodeLog> sinks = RowChart.sinksIn(recording());
        if (sinks.isEmpty()) {
            throw TEXTS.error("noChart");
        }
        return sinks.contains(focus().node()) ? focus().node() : sinks.get(0);
    }
}
