package org.tideline.ui.state;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.skin.ToggleButtonSkin;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.Steps;
import org.tideline.simulator.state.BackendSurvey;
import org.tideline.simulator.state.Backends;
import org.tideline.simulator.state.Crash;
import org.tideline.simulator.state.Effect;
import org.tideline.simulator.state.Rescale;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.playback.Playback;

/** The roomy view of state. The backends are measured after each edit, and all else only while its page shows. */
public final class StateView extends HBox implements AutoCloseable {
    public static final String ID = "state";
    static final long PAUSE_AFTER_EDIT_MILLIS = 700;
    private static final Texts TEXTS = Texts.of(StateView.class);

    private final Playback playback;
    private final Runnable reveal;
    private final NodeChoice watched;
    private final Study<Backends> backends = new Study<>("backends");
    private final Study<Backends> rival = new Study<>("rival-backends");
    private final Study<List<Effect>> effects = new Study<>("switches");
    private final Study<Crash> crash = new Study<>("crash");
    private final Study<Rescale> rescale = new Study<>("rescale");
    private final Peek peek = new Peek();
    private final ObjectProperty<StatePage> chosen = new SimpleObjectProperty<>(StatePage.BACKENDS);
    private final Map<StatePage, Page> pages = new EnumMap<>(StatePage.class);
    private final StackPane body = new StackPane();
    private @Nullable Steps run;

    /** {@code reveal} brings the view onto the screen. */
    public StateView(Playback playback, Runnable reveal) {
        this.playback = playback;
        this.reveal = reveal;
        watched = new NodeChoice(playback);
        setId("state-view");
        setMinSize(0, 0);
        setVisible(false);
        getStylesheets().add(Parts.stylesheet(StateView.class, "state.css"));
        body.setMinSize(0, 0);
        body.setPrefWidth(0);
        body.visibleProperty().bind(playback.frameProperty().isNotNull());
        setHgrow(body, Priority.ALWAYS);
        getChildren().addAll(contents(), body);
        playback.preview().recordingProperty().subscribe(this::follow);
        playback.frameProperty().subscribe(() -> pages.values().forEach(Page::refresh));
        chosen.subscribe(this::turn);
        visibleProperty().subscribe(this::turn);
    }

    /** Shows the view, at this page. */
    public void open(StatePage page) {
        chosen.set(page);
        reveal.run();
    }

    /** The page that is chosen, as {@link StatePage#named} reads it. */
    public String pageName() {
        return ID + "." + chosen.get().key();
    }

    /** The run on screen, on the three backends. */
    public Study<Backends> backends() {
        return backends;
    }

    @Override
    public void close() {
        Stream.of(backends, rival, effects, crash, rescale).forEach(Study::close);
        peek.close();
    }

    private VBox contents() {
        VBox list = Parts.styled(new VBox(), "state-contents");
        list.setMinSize(USE_PREF_SIZE, 0);
        ToggleGroup group = new ToggleGroup();
        for (StatePage page : StatePage.values()) {
            RadioButton entry = new RadioButton(TEXTS.text("page." + page.key()));
            entry.getStyleClass().setAll("state-entry");
            entry.setSkin(new ToggleButtonSkin(entry));
            entry.setId("state-" + page.key());
            entry.setMaxWidth(Double.MAX_VALUE);
            entry.setToggleGroup(group);
            chosen.subscribe(shown -> entry.setSelected(shown == page));
            entry.selectedProperty().subscribe((before, selected) -> {
                if (selected) {
                    chosen.set(page);
                }
            });
            list.getChildren().add(entry);
        }
        return list;
    }

    private void follow(Recording recording) {
        if (!recording.steps().equals(run)) {
            run = recording.steps();
            peek.release();
            pages.values().forEach(Page::forget);
            if (recording.nodes().isEmpty()) {
                backends.clear();
            } else {
                backends.measure(
                        run,
                        PAUSE_AFTER_EDIT_MILLIS,
                        () -> BackendSurvey.of(recording).measure());
            }
            pages.values().forEach(Page::refresh);
        }
    }

    /** A page is made when it is first seen. */
    private void turn() {
        if (isVisible()) {
            page(chosen.get());
        } else {
            peek.release();
        }
        pages.forEach((name, page) -> page.setShowing(isVisible() && name == chosen.get()));
    }

    private Page page(StatePage name) {
        if (!pages.containsKey(name)) {
            Page made = switch (name) {
                case BACKENDS -> new BackendsPage(playback, backends, rival);
                case KEYS -> new KeysPage(playback, peek, watched);
                case SUBTASKS -> new SubtasksPage(playback, peek, watched, effects, this::browse);
                case CHECKPOINTS -> new CheckpointsPage(playback, backends, this::crashHere);
                case CRASH -> new CrashPage(playback, crash);
                case RESCALE -> new RescalePage(playback, rescale);
            };
            pages.put(name, made);
            body.getChildren().add(made);
        }
        return Objects.requireNonNull(pages.get(name));
    }

    private void browse(int subtask) {
        open(StatePage.KEYS);
        ((KeysPage) page(StatePage.KEYS)).chooseSubtask(Optional.of(subtask));
    }

    private void crashHere() {
        open(StatePage.CRASH);
        ((CrashPage) page(StatePage.CRASH)).crash();
    }
}
