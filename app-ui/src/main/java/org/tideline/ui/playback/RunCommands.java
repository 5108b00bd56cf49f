package org.tideline.ui.playback;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Moment;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Menus;

/** What the Run menu and the transport's buttons do. */
final class RunCommands {
    private static final Texts TEXTS = Texts.of(RunCommands.class);

    final Command play;
    final Command stepForward;
    final Command stepBack;
    final Command restart;
    final Command toEnd;
    final Command jumpForward;
    final Command jumpBack;
    private final Playback playback;
    private final Playhead playhead;

    RunCommands(Playback playback) {
        this.playback = playback;
        playhead = playback.playhead();
        ObservableValue<Stop> target = playback.stops().targetProperty();
        play = command(
                "play", "F5", playhead::toggle, now -> now.recording().steps().last() > 0);
        stepForward = command("stepForward", "Page Down", playhead::stepForward, now -> !now.isEnd());
        stepBack = command("stepBack", "Page Up", playhead::stepBack, now -> now.step() > 0);
        restart = command("restart", "Shift+F5", playhead::restart, now -> now.step() > 0);
        toEnd = command("toEnd", "Shortcut+F5", playhead::toEnd, now -> !now.isEnd());
        jumpForward = jump("jumpForward", "", target, true);
        jumpBack = jump("jumpBack", "", target, false);
    }

    /** The jumps have a menu of their own, so that the Run menu fits on a small screen. */
    List<MenuItem> menuItems() {
        List<Command> jumps = new ArrayList<>();
        Map<Stop, String> keys =
                Map.of(Stop.WATERMARK, "F6", Stop.FIRING, "F7", Stop.LATE_ROW, "F8", Stop.CHECKPOINT, "F4");
        new TreeMap<>(keys).forEach((stop, key) -> {
            ObservableValue<Stop> only = new SimpleObjectProperty<>(stop);
            jumps.add(jump("next." + stop.key(), key, only, true));
            jumps.add(jump("previous." + stop.key(), "Shift+" + key, only, false));
        });
        Command pin = Command.of(TEXTS.text("command.pin"), "F9", playback::togglePin)
                .when(playback.frameProperty()
                        .isNotNull()
                        .or(playback.pinnedProperty().isNotNull())
                        .and(playback.playhead().heldProperty().not()));
        Menu jumpMenu = new Menu(TEXTS.text("menu.jump"));
        jumpMenu.getItems().setAll(Menus.items(List.of(jumps)));
        List<MenuItem> items =
                new ArrayList<>(Menus.items(List.of(List.of(play, stepForward, stepBack, restart, toEnd))));
        items.add(jumpMenu);
        items.add(pin.menuItem());
        return items;
    }

    private Command jump(String name, String keys, ObservableValue<Stop> stop, boolean forwards) {
        Stops stops = playback.stops();
        Runnable action =
                forwards ? () -> playhead.jumpForward(stop.getValue()) : () -> playhead.jumpBack(stop.getValue());
        return Command.of(TEXTS.text("command." + name), keys, action)
                .when(Bindings.createBooleanBinding(
                        () -> {
                            Frame frame = playback.frameProperty().get();
                            return frame != null
                                    && (forwards
                                                    ? stops.next(stop.getValue(), frame.step())
                                                    : stops.previous(stop.getValue(), frame.step()))
                                            .isPresent();
                        },
                        playback.frameProperty(),
                        stops.matchesProperty(),
                        stop));
    }

    private Command command(String name, String keys, Runnable action, Predicate<Moment> possible) {
        return Command.of(TEXTS.text("command." + name), keys, action)
                .when(playhead.momentProperty().map(possible::test));
    }
}
