package org.tideline.ui.playback;

import javafx.geometry.Orientation;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Texts;
import org.tideline.ui.chart.ChartTab;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.ProportionalSplit;
import org.tideline.ui.playback.tables.RunTabs;
import org.tideline.ui.playback.timeline.TimelinePane;
import org.tideline.ui.state.StatePage;
import org.tideline.ui.state.StateView;

/** The lower half of the window: the timeline, the tables, the state chart and the scrubber. */
public final class RunPane extends BorderPane {
    static final String STYLESHEET = Parts.stylesheet(RunPane.class, "playback.css");

    private final TimelinePane timeline;
    private final StatePane state;
    private final StateView stateView;
    private final RunTabs tabs;

    /** Its background work ends when the playback is closed. */
    public RunPane(Playback playback) {
        getStyleClass().add("run-pane");
        getStylesheets().add(STYLESHEET);
        stateView = new StateView(playback, () -> showView(StateView.ID));
        state = new StatePane(playback, stateView);
        tabs = new RunTabs(playback);

        SplitPane side = Parts.styled(new SplitPane(tabs, state), "run-side");
        side.setOrientation(Orientation.VERTICAL);
        side.setDividerPositions(0.57);
        timeline = new TimelinePane(playback, side);
        playback.onClose(Subscription.combine(timeline::close, stateView::close, tabs::close));
        addView(new RunView(StateView.ID, Texts.of(RunPane.class).text("state.view"), stateView));
        SplitPane halves = new ProportionalSplit(timeline, side);
        halves.setDividerPositions(0.66);
        halves.setMinHeight(0);
        timeline.setMinWidth(0);
        Scrubber scrubber = new Scrubber(playback);
        setCenter(halves);
        setBottom(scrubber);
        getChildren().add(timeline.whyCard());
        setOnKeyPressed(key -> steer(key, playback.playhead()));
    }

    public TimelinePane timeline() {
        return timeline;
    }

    public StatePane stateChart() {
        return state;
    }

    public StateView state() {
        return stateView;
    }

    public ChartTab chart() {
        return tabs.chart();
    }

    /** For a right click on the tables. */
    public void setTableMenu(ContextMenu menu) {
        tabs.setContextMenu(menu);
    }

    /** Adds a choice beside the two timelines. */
    public void addView(RunView view) {
        timeline.addView(view);
    }

    /** Null for the timeline; {@code state.keys} and the like for a page of the state view. */
    public void showView(@Nullable String id) {
        StatePage.named(id).ifPresentOrElse(stateView::open, () -> timeline.showView(id));
    }

    public RunTabs tabs() {
        return tabs;
    }

    /** Adds a tab beside the tables. */
    public void addTab(Tab tab) {
        tabs.add(tab);
    }

    /** For the timeline and the scrubber; controls have their own use for these keys. */
    private static void steer(KeyEvent key, Playhead playhead) {
        if (key.getTarget() instanceof Control || key.isShortcutDown() || key.isAltDown()) {
            return;
        }
        switch (key.getCode()) {
            case SPACE -> playhead.toggle();
            case RIGHT -> playhead.stepForward();
            case LEFT -> playhead.stepBack();
            case HOME -> playhead.restart();
            case END -> playhead.toEnd();
            default -> {
                return;
            }
        }
        key.consume();
    }
}
