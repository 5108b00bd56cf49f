package org.tideline.ui.playback.tables;

import java.util.List;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.table.Listings;
import org.tideline.ui.chart.ChartTab;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.playback.Playback;

/** Results, late rows, events and the diagnosis; and the comparison while a run is pinned. */
public final class RunTabs extends StackPane implements AutoCloseable {
    private final TabPane tabs = new TabPane();
    private final DiagnosisTab diagnosis;
    private final ChartTab chart;
    private final ResultsTab results;

    public RunTabs(Playback playback) {
        // Never seen: the stylesheet gives it the tables' font, by which their columns are sized.
        Text type = Parts.styled(new Text(), "table-type");
        Parts.showIf(type, false);
        diagnosis = new DiagnosisTab(playback);
        results = new ResultsTab(playback, type.fontProperty());
        tabs.getStyleClass().add("run-tabs");
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getTabs()
                .addAll(List.of(
                        results.following(),
                        new ListingTab(playback, "late", Listings::late, type.fontProperty()).following(),
                        new ListingTab(playback, "events", Listings::events, type.fontProperty()).following(),
                        diagnosis));
        Tab side = new ListingTab(playback, "side", Listings::side, type.fontProperty()).following();
        playback.frameProperty()
                .map(frame -> new Listings(frame.focus(), frame.recording().wording())
                        .sidePort()
                        .isPresent())
                .orElse(false)
                .subscribe(present -> {
                    tabs.getTabs().remove(side);
                    if (present) {
                        tabs.getTabs().add(tabs.getTabs().indexOf(results) + 1, side);
                    }
                });
        chart = new ChartTab(playback, tabs);
        Tab comparison = new ComparisonTab(playback, type.fontProperty());
        playback.pinnedProperty().subscribe(pinned -> {
            tabs.getTabs().remove(comparison);
            if (pinned != null) {
                tabs.getTabs().add(0, comparison);
                tabs.getSelectionModel().select(comparison);
            }
        });
        setMinSize(0, 0);
        getChildren().addAll(type, tabs);
    }

    public ChartTab chart() {
        return chart;
    }

    /** Shows the tab whose id is this name with {@code -tab}, or else the first. */
    public void show(String name) {
        tabs.getSelectionModel()
                .select(tabs.getTabs().stream()
                        .filter(tab -> (name + "-tab").equals(tab.getId()))
                        .findFirst()
                        .orElse(tabs.getTabs().get(0)));
    }

    /** The name that {@link #show} takes; null for the first tab. */
    public @Nullable String shown() {
        String id = tabs.getSelectionModel().getSelectedItem().getId();
        return id == null || tabs.getSelectionModel().isSelected(0) ? null : id.replaceFirst("-tab$", "");
    }

    /** Where the diagnosis leads for rows that are too late. */
    public void setOnTune(Runnable tune) {
        diagnosis.setOnTune(tune);
    }

    public void setContextMenu(ContextMenu menu) {
        tabs.setContextMenu(menu);
    }

    public void add(Tab tab) {
        tabs.getTabs().add(tab);
    }

    @Override
    public void close() {
        diagnosis.close();
        chart.close();
        results.close();
    }
}
