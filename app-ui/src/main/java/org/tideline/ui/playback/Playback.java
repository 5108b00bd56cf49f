package org.tideline.ui.playback;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.MenuItem;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.timeline.Highlight;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.Problem;
import org.tideline.simulator.compare.Comparison;
import org.tideline.simulator.recording.Crossing;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.NodeStatus;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.Wording;
import org.tideline.simulator.tune.Variants;
import org.tideline.ui.document.Document;
import org.tideline.ui.work.Latest;

/** The run of a document, as the rest of the window sees it. It belongs to the UI thread. */
public final class Playback implements AutoCloseable {
    private final Document document;
    private final Preview preview;
    private final Stops stops = new Stops();
    private final Playhead playhead;
    private final ReadOnlyObjectWrapper<@Nullable Frame> frame = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Map<String, NodeStatus>> status = new ReadOnlyObjectWrapper<>(Map.of());
    private final ReadOnlyObjectWrapper<@Nullable Recording> pinned = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable Comparison> comparison = new ReadOnlyObjectWrapper<>();
    private final Latest comparing = new Latest("comparison");
    private final List<Consumer<Recording>> awaitingRun = new ArrayList<>();
    private Subscription subscriptions;
    private Highlight highlight = Highlight.NONE;
    private @Nullable String watchedNode;
    private @Nullable Recorded selection;
    private Set<String> holdingBack = Set.of();

    public Playback(Document document) {
        this.document = document;
        preview = new Preview(document);
        playhead = new Playhead(preview.recordingProperty().get(), stops);
        subscriptions = Subscription.combine(
                preview.recordingProperty().subscribe((before, next) -> carryTo(next)),
                playhead.momentProperty().subscribe((before, now) -> refresh()),
                playhead.heldProperty().subscribe((before, now) -> refresh()),
                frame.map(Frame::focus).subscribe(focus -> compare()),
                pinned.subscribe(this::compare),
                document.selectedNodeProperty().subscribe(this::watch),
                document.openedProperty().subscribe((before, now) -> reset()));
    }

    public Document document() {
        return document;
    }

    public Preview preview() {
        return preview;
    }

    public Playhead playhead() {
        return playhead;
    }

    public Stops stops() {
        return stops;
    }

    /** Null while no node can run. */
    public ReadOnlyObjectProperty<@Nullable Frame> frameProperty() {
        return frame.getReadOnlyProperty();
    }

    /** By id, the figures at the playhead of each node that ran. */
    public ReadOnlyObjectProperty<Map<String, NodeStatus>> statusProperty() {
        return status.getReadOnlyProperty();
    }

    /** What crossed the wires in the playhead's last move forwards; nothing after a seek. */
    public ReadOnlyObjectProperty<List<Crossing>> trafficProperty() {
        return playhead.trafficProperty();
    }

    /** What ended the preview early, or null. Its message already says where. */
    public ReadOnlyObjectProperty<@Nullable Problem> failureProperty() {
        return preview.failureProperty();
    }

    /** The start of the Run menu. */
    public List<MenuItem> menuItems() {
        return new RunCommands(this).menuItems();
    }

    /** The rows that have left a port by now. Each is made when it is asked for, so the list may be long. */
    public List<Row> rowsOn(Port port) {
        Moment moment = playhead.moment();
        return moment.recording()
                .node(port.node())
                .filter(node -> node.planned().description().ports().contains(port.name()))
                .map(node -> node.port(port.name()).rowsUpTo(moment.step()))
                .orElse(List.of());
    }

    /** Spells values and times in the style of the run's events. */
    public Wording wording() {
        return playhead.moment().recording().wording();
    }

    /** Lights this in every view; null for nothing. */
    public void select(@Nullable Recorded chosen) {
        selection = chosen;
        refresh();
    }

    /** Lights these nodes as holding a watermark back. */
    public void light(Set<String> nodes) {
        holdingBack = nodes;
        status.set(NodeStatus.at(playhead.moment(), holdingBack));
    }

    /** The run that is kept to compare with, or null. */
    public ReadOnlyObjectProperty<@Nullable Recording> pinnedProperty() {
        return pinned.getReadOnlyProperty();
    }

    /** The pinned run against this one, at the node that is being looked at; null if either lacks it. */
    public ReadOnlyObjectProperty<@Nullable Comparison> comparisonProperty() {
        return comparison.getReadOnlyProperty();
    }

    /** Acts once on the run that follows from the edit about to be made. */
    public void onceRun(Consumer<Recording> action) {
        awaitingRun.add(action);
    }

    void onClose(Subscription ending) {
        subscriptions = subscriptions.and(ending);
    }

    /** Keeps this run to compare with. */
    public void pin(Recording run) {
        pinned.set(run);
    }

    /** Whether the pinned run is the batch answer to the one on screen. */
    public boolean isBatchPinned() {
        Recording kept = pinned.get();
        return kept != null
                && Variants.isBatchOf(kept.plan(), playhead.moment().recording().plan());
    }

    public void togglePin() {
        pinned.set(pinned.get() == null ? playhead.moment().recording() : null);
    }

    @Override
    public void close() {
        subscriptions.unsubscribe();
        playhead.pause();
        preview.close();
        stops.close();
        comparing.close();
    }

    /** A click on the empty canvas leaves the timeline as it is. */
    private void watch(@Nullable String selected) {
        if (selected != null) {
            watchedNode = selected;
        }
        refresh();
    }

    private void carryTo(Recording next) {
        // After a mere relabelling the logs are the same ones.
        if (selection != null && !next.nodes().contains(selection.node())) {
            selection = selection.in(next).orElse(null);
        }
        playhead.carryTo(next);
        if (next.plan().pipeline().equals(document.pipeline())) {
            List<Consumer<Recording>> due = List.copyOf(awaitingRun);
            awaitingRun.clear();
            due.forEach(action -> action.accept(next));
        }
    }

    private void compare() {
        Frame shown = frame.get();
        Recording kept = pinned.get();
        NodeLog before = shown == null || kept == null
                ? null
                : kept.node(shown.focus().judge().id()).orElse(null);
        if (shown == null || before == null) {
            comparing.cancel();
            comparison.set(null);
        } else {
            comparing.run(
                    0,
                    () -> new Comparison(before, shown.focus().judge()),
                    comparison::set,
                    fault -> comparison.set(null));
        }
    }

    private void reset() {
        watchedNode = null;
        selection = null;
        pinned.set(null);
        awaitingRun.clear();
        playhead.reset();
        refresh();
    }

    private void refresh() {
        Moment moment = playhead.moment();
        Focus focus = Focus.in(moment.recording(), watchedNode).orElse(null);
        stops.lookAt(focus, moment.recording().plan().settings().zone());
        Recorded selected = focus == null ? null : selectionAt(focus);
        boolean held = playhead.heldProperty().get();
        if (!Objects.equals(selected, highlight.selection()) || held != highlight.isSecretive()) {
            highlight = new Highlight(selected, held);
        }
        frame.set(focus == null ? null : new Frame(moment, focus, highlight));
        status.set(NodeStatus.at(moment, holdingBack));
    }

    /** A selected event stays selected from node to node. */
    private @Nullable Recorded selectionAt(Focus focus) {
        if (selection instanceof RecordedRow row) {
            return row.at(focus.judge()).or(() -> row.at(focus.node())).orElse(null);
        }
        return selection != null && selection.node().equals(focus.judge()) ? selection : null;
    }
}
