package org.tideline.ui.playback.tables;

import java.util.Objects;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.layout.VBox;
import javafx.scene.text.Font;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.table.Listing;
import org.tideline.drawing.table.Listings;
import org.tideline.drawing.timeline.Highlight;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Focus;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;

/** A tab with one table, which is kept up only while it shows. */
class ListingTab extends Tab {
    private static final Texts TEXTS = Texts.of(ListingTab.class);

    final LiveTable table;

    private final Playback playback;
    private final String name;
    private final Function<Listings, Listing> kind;

    private final Label news = Parts.label("", "muted");
    private final Hyperlink toEnd;
    private @Nullable Focus focus;
    private Listing listing = Listing.EMPTY;

    ListingTab(Playback playback, String name, Function<Listings, Listing> kind, ObservableValue<Font> font) {
        this.playback = playback;
        this.name = name;
        this.kind = kind;
        table = new LiveTable(playback, font);
        table.setId(name + "-table");
        table.setAccessibleText(TEXTS.text("tab." + name, ""));
        toEnd = Parts.link(TEXTS.text("toEnd"), playback.playhead()::toEnd);
        table.setPlaceholder(Parts.styled(new VBox(news, toEnd), "table-news"));
        setId(name + "-tab");
        setContent(table);
    }

    /** From now on it keeps up with the playhead. */
    final ListingTab following() {
        playback.frameProperty().subscribe(frame -> refresh());
        selectedProperty().subscribe(this::refresh);
        return this;
    }

    final void refresh() {
        Frame frame = playback.frameProperty().get();
        if (!Objects.equals(focus, frame == null ? null : frame.focus())) {
            focus = frame == null ? null : frame.focus();
            listing = focus == null ? Listing.EMPTY : kind.apply(new Listings(focus, playback.wording()));
        }
        boolean held = playback.playhead().heldProperty().get();
        news.setText(
                held
                        ? TEXTS.text("held")
                        : listing.size() == 0 ? TEXTS.text("none") : TEXTS.text("toCome", listing.size()));
        news.setVisible(frame != null);
        Parts.showIf(toEnd, !held && listing.size() > 0);
        int step = frame == null ? 0 : frame.step();
        setText(TEXTS.text("tab." + name, listing.countUpTo().applyAsInt(step)));
        if (isSelected()) {
            show(frame);
        }
    }

    void show(@Nullable Frame frame) {
        table.show(listing, frame == null ? 0 : frame.step(), frame == null ? Highlight.NONE : frame.highlight(), true);
    }
}
