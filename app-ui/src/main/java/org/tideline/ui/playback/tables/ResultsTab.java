package org.tideline.ui.playback.tables;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Font;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.table.Listing;
import org.tideline.drawing.table.Listings;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.PortLog;
import org.tideline.simulator.recording.StandingRows;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Segmented;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.work.Latest;

/** The results. A changelog can also be shown as the table that it adds up to at the playhead. */
final class ResultsTab extends ListingTab implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(ResultsTab.class);

    private final Segmented<Boolean> addedUp =
            new Segmented<>(List.of(false, true), table -> TEXTS.text(table ? "form.table" : "form.changelog"));
    private final Label summary = Parts.label("", "muted");
    private final HBox bar = Parts.styled(new HBox(addedUp, summary), "table-forms");
    private final Latest adding = new Latest("table");
    private @Nullable PortLog port;
    private @Nullable StandingRows standing;

    ResultsTab(Playback playback, ObservableValue<Font> font) {
        super(playback, "results", Listings::results, font);
        addedUp.setId("results-form");
        addedUp.valueProperty().subscribe(this::refresh);
        VBox.setVgrow(table, Priority.ALWAYS);
        setContent(new VBox(bar, table));
    }

    @Override
    public void close() {
        adding.close();
    }

    @Override
    void show(@Nullable Frame frame) {
        boolean retracts = frame != null && frame.focus().judge().retracts();
        Parts.showIf(bar, retracts);
        summary.setText("");
        if (frame == null || !retracts || !addedUp.valueProperty().get()) {
            super.show(frame);
            return;
        }
        addUp(frame.focus().judge().results());
        Listing rows = standing == null
                ? Listing.EMPTY
                : new Listings(frame.focus(), frame.recording().wording()).table(standing.at(frame.step()));
        summary.setText(standing == null ? TEXTS.text("form.adding") : TEXTS.text("form.rows", rows.size()));
        table.show(rows, frame.step(), frame.highlight(), false);
    }

    private void addUp(PortLog changelog) {
        if (!changelog.equals(port)) {
            port = changelog;
            standing = null;
            adding.run(
                    0,
                    () -> new StandingRows(changelog),
                    rows -> {
                        standing = rows;
                        refresh();
                    },
                    fault -> summary.setText(fault.getMessage()));
        }
    }
}
