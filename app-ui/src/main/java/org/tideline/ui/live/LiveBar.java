package org.tideline.ui.live;

import java.util.List;
import java.util.Locale;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.live.LiveEvents;
import org.tideline.simulator.live.Status;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;
import org.tideline.ui.controls.Tips;
import org.tideline.ui.playback.Playback;

/** Above the run of a pipeline that has anything to connect to: how the connection is doing, and what can be done. */
public final class LiveBar extends VBox {
    private static final Texts TEXTS = Texts.of(LiveBar.class);

    private final LiveControl control;
    private final Playback playback;
    private final Label text = Parts.growing(Parts.paragraph(""));
    private final Label count = Parts.label("", "muted");

    public LiveBar(LiveControl control, LiveCommands commands, Playback playback) {
        this.control = control;
        this.playback = playback;
        setId("live-bar");
        getStylesheets().add(Parts.stylesheet(LiveBar.class, "live.css"));
        text.setId("live-news");
        count.setMinWidth(USE_PREF_SIZE);
        HBox row = Parts.styled(new HBox(Parts.styled(new Region(), "lamp"), text, count, pauseButton()), "row");
        row.getChildren()
                .addAll(
                        button(commands.keepFields, "keep-fields"),
                        button(commands.save, "save-input"),
                        button(commands.forget, "forget-input"),
                        button(commands.runForReal, "run-for-real"),
                        button(commands.disconnect, "disconnect"),
                        button(commands.connect, "connect"));
        getChildren().addAll(row, new PartitionWatermarks(playback));
        commands.relevant.subscribe(shown -> Parts.showIf(this, shown));
        control.newsProperty().subscribe(news -> show());
        playback.document().planProperty().subscribe(plan -> show());
    }

    private void show() {
        LiveControl.News news = control.newsProperty().get();
        text.setText(news.text().isEmpty() ? TEXTS.text(whatIsShown()) : news.text());
        count.setText(TEXTS.text("records", news.records()));
        Parts.showIf(count, news.records() > 0 || control.connectedProperty().get());
        for (Status.Phase phase : Status.Phase.values()) {
            States.set(this, phase.name().toLowerCase(Locale.ROOT), phase == news.phase());
        }
    }

    private String whatIsShown() {
        List<LiveEvents> sources = playback.document().planProperty().get().sources().stream()
                .filter(LiveEvents.class::isInstance)
                .map(LiveEvents.class::cast)
                .toList();
        if (sources.stream().anyMatch(source -> source.file().isPresent())) {
            return "offline.recording";
        }
        return sources.stream().anyMatch(source -> !source.exampleEvents(1).isEmpty()) ? "offline.sample" : "offline";
    }

    private Button pauseButton() {
        Button button = Parts.styled(new Button(), "small", "quiet");
        button.setId("pause-live");
        button.setMinWidth(USE_PREF_SIZE);
        control.followingProperty().subscribe(on -> button.setText(TEXTS.text(on ? "pause" : "follow")));
        control.connectedProperty().subscribe(on -> Parts.showIf(button, on));
        button.setOnAction(event ->
                control.followingProperty().set(!control.followingProperty().get()));
        Tips.attach(button, () -> TEXTS.text("pause.tip"));
        return button;
    }

    /** It is there only while its command can be given. */
    private static Button button(Command command, String id) {
        Button button = Parts.styled(command.button(), "small", id.equals("connect") ? "accent" : "quiet");
        // The second half of a double click on Disconnect must not land on Connect, which discards the input.
        button.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            if (press.getClickCount() > 1) {
                press.consume();
            }
        });
        button.setId(id);
        button.setMinWidth(USE_PREF_SIZE);

        command.enabled().subscribe(on -> Parts.showIf(button, on));
        Tips.attach(button, () -> TEXTS.text("tip." + id));
        return button;
    }
}
