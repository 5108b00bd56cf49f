package org.tideline.ui.playback.timeline;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Keys;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.Steps;
import org.tideline.simulator.recording.Wording;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;

/** Picks the one key that the timeline shows. Among many keys it lists the busiest, and finds the rest by name. */
final class KeyMenu extends MenuButton {
    private static final Texts TEXTS = Texts.of(KeyMenu.class);
    private static final int MOST_LISTED = 12;

    private final Playback playback;
    private final Camera camera;
    private final ObjectProperty<@Nullable Object> key = new SimpleObjectProperty<>();
    private final TextField search = new TextField();
    private final CustomMenuItem searchItem = new CustomMenuItem(search, false);

    KeyMenu(Playback playback, Camera camera) {
        this.playback = playback;
        this.camera = camera;
        setId("key-filter");
        getStyleClass().addAll("quiet", "small");
        setMnemonicParsing(false);
        searchItem.getStyleClass().add("stop-item");
        search.setPromptText(TEXTS.text("key.find"));
        search.setAccessibleText(TEXTS.text("key.find"));
        search.textProperty().subscribe(this::list);
        search.setOnAction(event -> {
            getItems().get(Math.min(2, getItems().size() - 1)).fire();
            hide();
        });
        getItems().add(searchItem);
        setOnShowing(event -> list());
        key.subscribe(chosen -> setText(TEXTS.text("key", chosen == null ? TEXTS.text("key.all") : name(chosen))));
        playback.frameProperty().map(Frame::focus).subscribe(this::lookAt);
    }

    /** Null for all keys. */
    ObservableValue<@Nullable Object> keyProperty() {
        return key;
    }

    private void lookAt(@Nullable Focus focus) {
        List<Object> keys = focus == null ? List.of() : focus.node().rows().keysUpTo(Steps.NEVER);
        Parts.showIf(this, keys.size() > 1);
        if (key.get() != null && (keys.size() <= 1 || !keys.contains(key.get()))) {
            key.set(null);
        }
    }

    private void list() {
        Frame frame = playback.frameProperty().get();
        if (frame == null) {
            return;
        }
        List<Object> all = frame.focus().node().rows().keysUpTo(Steps.NEVER);
        searchItem.setVisible(all.size() > MOST_LISTED);
        String wanted = all.size() > MOST_LISTED ? search.getText().strip().toLowerCase(Locale.ROOT) : "";
        Stream<Object> listed = all.size() <= MOST_LISTED
                ? all.stream().sorted(Keys::compare)
                : wanted.isEmpty() ? camera.survey(frame).busiestKeys().stream() : matching(all, wanted);
        getItems().remove(1, getItems().size());
        getItems().add(item(TEXTS.text("key.all"), null));
        listed.limit(MOST_LISTED).forEach(one -> getItems().add(item(name(one), one)));
    }

    /** The shortest come first, so that a key typed in full is always among them. */
    private Stream<Object> matching(List<Object> all, String wanted) {
        Wording wording = playback.wording();
        return all.stream()
                .map(one -> Map.entry(wording.key(one).toLowerCase(Locale.ROOT), one))
                .filter(named -> named.getKey().contains(wanted))
                .sorted(Comparator.comparingInt(named -> named.getKey().length()))
                .map(Map.Entry::getValue);
    }

    private MenuItem item(String name, @Nullable Object chosen) {
        return Command.of(name, "", () -> key.set(chosen)).menuItem();
    }

    private String name(Object one) {
        return Hints.excerpt(playback.wording().key(one));
    }
}
