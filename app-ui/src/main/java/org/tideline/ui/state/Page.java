package org.tideline.ui.state;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.state.ByteSizes;
import org.tideline.engine.state.Keys;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.state.Course;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Tips;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;

/** One page of the state view. It is told of the playhead only while it shows. */
abstract class Page extends VBox {
    static final Texts TEXTS = Texts.of(Page.class);
    static final List<Long> PARALLELISMS = List.of(1L, 2L, 3L, 4L, 5L, 6L, 8L, 12L, 16L, 32L);

    final Playback playback;
    private boolean showing;

    Page(Playback playback) {
        this.playback = playback;
        getStyleClass().add("state-page");
        setMinSize(0, 0);
    }

    abstract void show(Frame frame);

    /** The run on screen is another one. */
    void forget() {}

    final void setShowing(boolean now) {
        showing = now;
        setVisible(now);
        refresh();
    }

    final void refresh() {
        Frame frame = playback.frameProperty().get();
        if (showing && frame != null) {
            show(frame);
        }
    }

    final Recording recording() {
        return playback.playhead().moment().recording();
    }

    final String time(long millis) {
        return playback.wording().times().brief(millis);
    }

    final String key(Object key) {
        return key.equals(Keys.NONE)
                ? TEXTS.text("key.none")
                : playback.wording().key(key);
    }

    final String titleOf(String node) {
        return recording().node(node).map(recording()::title).orElse(node);
    }

    /** A menu that edits one of the pipeline's settings. The empty text leaves it out. */
    final Pick<Object> setting(Parameter<?> setting, Supplier<List<?>> options) {
        Pick<Object> pick = new Pick<>(
                "pick-" + setting.path(),
                option -> option.equals("") ? TEXTS.text("off") : option.toString(),
                choice -> TEXTS.text("setting." + setting.path(), choice),
                option -> playback.document()
                        .edit(pipeline -> pipeline.withSetting(setting.path(), option.equals("") ? null : option)));
        Runnable update = () -> pick.show(
                List.copyOf(options.get()),
                Objects.requireNonNullElse(
                        setting.jsonIn(playback.document().pipeline().settings()), ""));
        playback.document().pipelineProperty().subscribe(update);
        playback.preview().recordingProperty().subscribe(recording -> update.run());
        Tips.attach(pick, () -> setting.help().text());
        return pick;
    }

    /** Says that checkpoints are off and offers to switch them on; hidden while they are on. */
    final HBox checkpointsOff(String consequence) {
        Button on = button(
                "checkpoints-on",
                "",
                () -> playback.document()
                        .edit(pipeline -> pipeline.withSetting(Settings.CHECKPOINT_EVERY.path(), interval())));
        HBox strip = Parts.styled(new HBox(Parts.growing(Parts.paragraph(consequence)), on), "notice-strip");
        playback.preview().recordingProperty().subscribe(recording -> {
            Parts.showIf(strip, recording.plan().settings().checkpointEveryMillis() == 0);
            on.setText(TEXTS.text("checkpoints.on", interval()));
        });
        return strip;
    }

    static Button button(String id, String text, Runnable action) {
        Button button = Parts.styled(new Button(text), "small");
        button.setId(id);
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** Shows while the study runs. */
    static Button cancelling(Study<?> study) {
        Button cancel = button("cancel-study", TEXTS.text("cancel"), study::clear);
        study.runningProperty().subscribe(running -> Parts.showIf(cancel, running));
        return cancel;
    }

    static HBox row(Node... parts) {
        return Parts.styled(new HBox(parts), "row");
    }

    static String count(long value) {
        return TEXTS.text("count", value);
    }

    static String bytes(long value) {
        return ByteSizes.spell(value).text();
    }

    private String interval() {
        return Durations.format(
                Course.within(playback.preview().recordingProperty().get()).checkpointInterval());
    }
}
