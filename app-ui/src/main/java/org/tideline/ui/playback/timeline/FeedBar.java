package org.tideline.ui.playback.timeline;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.time.Durations;
import org.tideline.simulator.editing.HandFeed;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recording;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Tips;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;

/** Hand-fed mode: each line typed is an event, and the clock moves only when it is told to. */
final class FeedBar extends VBox {
    private static final Texts TEXTS = Texts.of(FeedBar.class);

    private final Playback playback;
    private final EventEdits edits;
    private final ToggleButton toggle = Parts.styled(new ToggleButton(TEXTS.text("feed")), "quiet", "small");
    private final TextField line = Parts.growing(new TextField());
    private final Label fault = Parts.paragraph("", "fault");

    /** Lines wait here while the run of the one before is being made. */
    private final Deque<String> waiting = new ArrayDeque<>();

    private @Nullable NodeLog source;

    FeedBar(Playback playback, EventEdits edits) {
        this.playback = playback;
        this.edits = edits;
        getStyleClass().add("feed");
        toggle.setId("hand-feed");
        toggle.setOnAction(event -> turn(toggle.isSelected()));
        Tips.attach(toggle, () -> TEXTS.text("feed.help"));
        line.setId("feed-line");
        line.setAccessibleText(TEXTS.text("feed"));
        line.setOnAction(event -> {
            waiting.add(line.getText().strip());
            line.clear();
            feedWaiting();
        });
        HBox controls = Parts.styled(new HBox(line, Parts.label(TEXTS.text("feed.clock"), "muted")), "row");
        for (long seconds : List.of(1L, 10L)) {
            controls.getChildren().add(button(TEXTS.text("feed.seconds", seconds), () -> advance(seconds * 1000)));
        }
        controls.getChildren().add(button(TEXTS.text("feed.clear"), this::clear));
        getChildren().addAll(controls, fault);
        complain("");
        playback.frameProperty().map(Frame::focus).subscribe(this::lookAt);
    }

    ToggleButton toggle() {
        return toggle;
    }

    private void lookAt(@Nullable Focus focus) {
        source = focus == null ? null : sourceOf(focus.node());
        boolean on = source != null && HandFeed.isOn(source.planned().node());
        toggle.setSelected(on);
        Parts.showIf(this, on);
        if (on) {
            attempt(feed -> line.setPromptText(TEXTS.text("feed.prompt", String.join(" ", feed.fieldNames()))));
        } else {
            waiting.clear();
        }
    }

    /** The first source that the node's rows come from; a hand-fed one if there is any. */
    private NodeLog sourceOf(NodeLog node) {
        List<NodeLog> upstreamFirst = recording().nodes();
        Set<String> feeding = new HashSet<>(Set.of(node.id()));
        for (int index = upstreamFirst.size() - 1; index >= 0; index--) {
            if (feeding.contains(upstreamFirst.get(index).id())) {
                upstreamFirst.get(index).planned().node().inputs().forEach(input -> feeding.add(input.node()));
            }
        }
        return upstreamFirst.stream()
                .filter(other -> other.isSource() && feeding.contains(other.id()))
                .min(Comparator.comparing(
                        found -> !HandFeed.isOn(found.planned().node())))
                .orElse(node);
    }

    private void turn(boolean on) {
        toggle.setSelected(!on);
        NodeLog fed = source;
        if (fed != null && edits.isEditable(fed)) {
            playback.onceRun(next -> {
                playback.playhead().seek(on ? next.atClock(lastArrival(next, fed.id())) : next.end());
                line.requestFocus();
            });
            edits.replace(new Object(), HandFeed.turned(fed.planned().node(), on));
        }
    }

    private void feedWaiting() {
        while (!waiting.isEmpty() && source != null) {
            if (!edits.isEditable(source)) {
                playback.onceRun(next -> feedWaiting());
                return;
            }
            String typed = waiting.remove();
            if (!typed.isEmpty()
                    && !attempt(feed -> obey(feed, typed))
                    && line.getText().isEmpty()) {
                line.setText(typed);
                line.end();
            }
        }
    }

    private void obey(HandFeed feed, String typed) {
        if (typed.matches("\\+\\d\\S*")) {
            advance(Durations.parse(typed.substring(1)));
            return;
        }
        HandFeed.Fed fed = feed.feed(typed, playback.playhead().moment().clock());
        playback.onceRun(next -> {
            playback.playhead().seek(next.atClock(fed.arrival() - 1));
            playback.playhead().advanceTo(next.atClock(fed.arrival()));
        });
        edits.replace(new Object(), fed.node());
    }

    private void clear() {
        if (source != null && edits.isEditable(source)) {
            playback.playhead().restart();
            attempt(feed -> edits.replace(new Object(), feed.emptied()));
        }
    }

    private void advance(long millis) {
        playback.playhead().pause();
        playback.playhead()
                .advanceTo(recording().atClock(playback.playhead().moment().clock() + millis));
    }

    private boolean attempt(Consumer<HandFeed> action) {
        try {
            action.accept(new HandFeed(recording(), requireNonNull(source)));
            complain("");
            return true;
        } catch (TidelineException e) {
            complain(e.getMessage());
            return false;
        }
    }

    private void complain(String text) {
        fault.setText(text);
        Parts.showIf(fault, !text.isEmpty());
    }

    private Button button(String name, Runnable action) {
        Button button = Parts.styled(new Button(name), "quiet", "small");
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> {
            action.run();
            line.requestFocus();
        });
        return button;
    }

    private Recording recording() {
        return playback.playhead().moment().recording();
    }

    private static long lastArrival(Recording recording, String id) {
        return recording
                .node(id)
                .map(node -> HandFeed.lastArrival(node).orElse(0))
                .orElse(0L);
    }
}
