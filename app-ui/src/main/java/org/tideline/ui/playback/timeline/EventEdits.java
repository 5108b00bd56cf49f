package org.tideline.ui.playback.timeline;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Optional;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.time.Times;
import org.tideline.simulator.editing.TypedCopy;
import org.tideline.simulator.editing.TypedEvents;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.SourceEvent;
import org.tideline.ui.document.Document;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.work.Latest;

/** Changes to events, each one step of undo. A file is never changed: its source is offered a typed copy. */
final class EventEdits implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(EventEdits.class);

    private final Playback playback;
    private final Document document;
    private final Banner banner;
    private final Latest copying = new Latest("typed copy");

    /** Moves one event again and again, as one step of undo. */
    interface Move {
        void to(long time, long arrival);
    }

    EventEdits(Playback playback, Banner banner) {
        this.playback = playback;
        this.banner = banner;
        document = playback.document();
    }

    Optional<Move> move(RecordedRow row) {
        Object gesture = new Object();
        return eventOf(row)
                .flatMap(event -> typed(event.row().node()).map(events -> (time, arrival) -> {
                    // A node on the way may have given the row another time; the event moves by as much.
                    long ownTime = row.time() == Row.NO_TIME
                            ? event.row().time()
                            : event.row().time() + time - row.time();
                    if (Times.isInRange(ownTime) && Times.isInRange(arrival)) {
                        replace(gesture, events.moved(event.line(), ownTime, arrival));
                    }
                }));
    }

    /** The new event is like this one in all but its times, and is selected once it has been run. */
    void addLike(RecordedRow model, long time, long arrival) {
        eventOf(model)
                .ifPresent(event -> typed(event.row().node()).ifPresent(events -> {
                    if (Times.isInRange(time) && Times.isInRange(arrival)) {
                        playback.onceRun(next -> next.node(event.node())
                                .flatMap(source -> source.eventOnLine(events.nextLine()))
                                .ifPresent(added -> playback.select(added.row())));
                        replace(new Object(), events.withOneLike(event.line(), time, arrival));
                    }
                }));
    }

    void delete(RecordedRow row) {
        eventOf(row).filter(event -> isEditable(event.row().node())).ifPresent(event -> {
            playback.select(null);
            replace(
                    new Object(),
                    TypedEvents.without(event.row().node().planned().node(), event.line()));
        });
    }

    /** False if the source has changed since this run, or is not typed; then a copy is offered. */
    boolean isEditable(NodeLog source) {
        Node ran = source.planned().node();
        if (!TypedEvents.areIn(ran)) {
            String origin = requireNonNull(source.planned().blueprint().source())
                    .origin()
                    .text();
            banner.offer(TEXTS.text("copy.offer", origin), TEXTS.text("copy.make"), () -> copy(source.id()));
            return false;
        }
        return document.pipeline()
                .node(ran.id())
                .filter(now -> now.properties().equals(ran.properties()))
                .isPresent();
    }

    void replace(Object gesture, Node changed) {
        document.edit(
                gesture,
                pipeline -> pipeline.withNode(changed.id(), node -> node.withProperties(changed.properties())));
    }

    @Override
    public void close() {
        copying.close();
    }

    private Optional<SourceEvent> eventOf(RecordedRow row) {
        if (row.origin().isEmpty()) {
            banner.tell(TEXTS.text("edit.derived"));
        }
        return row.origin();
    }

    private Optional<TypedEvents> typed(NodeLog source) {
        try {
            Recording recording = playback.playhead().moment().recording();
            return isEditable(source) ? Optional.of(new TypedEvents(recording, source)) : Optional.empty();
        } catch (TidelineException e) {
            banner.tell(e.getMessage());
            return Optional.empty();
        }
    }

    private void copy(String id) {
        Pipeline pipeline = document.pipeline();
        Path folder = document.folder();
        copying.run(
                0,
                () -> document.simulator().run(pipeline, folder, plan -> TypedCopy.of(plan, id)),
                copy -> {
                    if (document.pipeline().node(id).equals(pipeline.node(id))) {
                        playback.select(null);
                        document.edit(now -> now.withNode(id, old -> copy));
                    }
                },
                fault -> banner.tell(fault.getMessage()));
    }
}
