package org.tideline.ui.playback;

import static java.util.Objects.requireNonNull;

import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;

/** The lower half of the window: the timeline, the tables, the state chart and the scrubber. */
public final class RunPane extends BorderPane {
    static final String STYLESHEET =
            requireNonNull(RunPane.class.getResource("playback.css")).toExternalForm();

    private final TabPane tabs = new TabPane();

    public RunPane(Playback playback) {
        getStylesheets().add(STYLESHEET);
        setRight(tabs);
    }

    /** Adds a tab beside the tables. */
    public void addTab(Tab tab) {
        tabs.getTabs().add(tab);
    }
}
