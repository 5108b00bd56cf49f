package org.tideline.ui.playback;

import javafx.event.EventHandler;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.engine.time.TimeStyle;
import org.tideline.engine.time.Times;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.Recording;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;
import org.tideline.ui.controls.Tips;

/** Play, step and jump, with the speed, the clock and the watermark of the node that is being looked at. */
public final class TransportBar extends HBox {
    private static final Texts TEXTS = Texts.of(TransportBar.class);

    private static final double USUAL_WIDTH_EMS = 48;

    private final Playhead playhead;
    private final Label clock = Parts.label("", "reading", "clock");
    private final Label watermark = Parts.label("", "reading", "watermark");

    public TransportBar(Playback playback) {
        playhead = playback.playhead();
        getStyleClass().add("transport");
        getStylesheets().add(RunPane.STYLESHEET);
        RunCommands commands = new RunCommands(playback);
        Button play = button("play", commands.play);
        playhead.playingProperty().subscribe(on -> States.set(play, "playing", on));
        getChildren()
                .addAll(
                        button("restart", commands.restart),
                        button("step-back", commands.stepBack),
                        play,
                        button("step-forward", commands.stepForward),
                        button("to-end", commands.toEnd),
                        Parts.styled(
                                new HBox(
                                        button("jump-back", commands.jumpBack),
                                        new StopsMenu(playback.stops()),
                                        button("jump-forward", commands.jumpForward)),
                                "jumps"),
                        speedMenu(),
                        caption("clock", clock),
                        clock,
                        caption("watermark", watermark),
                        watermark);
        playback.frameProperty().subscribe(this::show);
        EventHandler<KeyEvent> clicker = this::stepOnPageKeys;
        sceneProperty().subscribe((before, now) -> {
            if (before != null) {
                before.removeEventFilter(KeyEvent.KEY_PRESSED, clicker);
            }
            if (now != null) {
                now.addEventFilter(KeyEvent.KEY_PRESSED, clicker);
            }
        });
    }

    /** About the width with times of day in it, whatever it shows now. */
    public double usualWidth() {
        return USUAL_WIDTH_EMS * clock.getFont().getSize();
    }

    /** A presenter's clicker must work wherever the focus was left, even in a table. */
    private void stepOnPageKeys(KeyEvent key) {
        boolean forwards = key.getCode() == KeyCode.PAGE_DOWN;
        boolean plain = !key.isShiftDown() && !key.isShortcutDown() && !key.isAltDown();
        if ((forwards || key.getCode() == KeyCode.PAGE_UP) && plain && !(key.getTarget() instanceof TextArea)) {
            key.consume();
            if (forwards) {
                playhead.stepForward();
            } else {
                playhead.stepBack();
            }
        }
    }

    private void show(@Nullable Frame frame) {
        TimeDisplay times = playhead.moment().recording().wording().times();
        clock.setText(times.brief(frame == null ? Times.NO_WATERMARK : shownClock(frame.moment())));
        watermark.setText(times.brief(
                frame == null
                        ? Times.NO_WATERMARK
                        : frame.focus().node().watermark().at(frame.step())));
        // Room for the longest reading, so that the buttons stay put under the pointer.
        String width = "-fx-pref-width: " + readingEms(playhead.moment().recording()) + "em;";
        clock.setStyle(width);
        watermark.setStyle(width);
    }

    private static double readingEms(Recording recording) {
        if (recording.wording().times().style() != TimeStyle.ELAPSED) {
            return 7.2;
        }
        long seconds = recording.steps().clock(recording.steps().last()) / 1000;
        return Math.min(7.2, 3.3 + 0.65 * Math.max(2, Long.toString(seconds).length()));
    }

    /** Between steps the clock shows tenths of a second, which the eye can follow. */
    private static long shownClock(Moment moment) {
        return Math.max(
                moment.recording().steps().clock(moment.step()), moment.clock() - Math.floorMod(moment.clock(), 100));
    }

    private MenuButton speedMenu() {
        MenuButton menu = Parts.styled(new MenuButton(), "speed");
        menu.setAccessibleText(TEXTS.text("speed"));
        Tips.attach(menu, () -> TEXTS.text("speed"));
        ToggleGroup group = new ToggleGroup();
        for (double multiple : Playhead.SPEEDS) {
            RadioMenuItem item = new RadioMenuItem(TEXTS.text("speed.times", multiple));
            item.setToggleGroup(group);
            item.setOnAction(event -> playhead.chooseSpeed(multiple));
            menu.getItems().add(item);
        }
        playhead.speedProperty().subscribe(multiple -> {
            group.selectToggle(group.getToggles().get(Playhead.SPEEDS.indexOf(multiple)));
            menu.setText(TEXTS.text("speed.times", multiple));
        });
        return menu;
    }

    private static Label caption(String name, Label reading) {
        Label caption = Parts.label(TEXTS.text(name), "caption", "muted");
        caption.setLabelFor(reading);
        return caption;
    }

    private static Button button(String shape, Command command) {
        Button button = command.button();
        button.setText(null);
        button.setGraphic(Parts.styled(new Region(), "shape"));
        button.getStyleClass().setAll("transport-button", shape);
        button.setAccessibleText(command.name());
        KeyCombination keys = command.shortcut();
        Tips.attach(
                button,
                () -> keys == null ? command.name() : TEXTS.text("withKeys", command.name(), keys.getDisplayText()));

        return button;
    }
}
