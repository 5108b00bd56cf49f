package org.tideline.ui.lesson.writing;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import org.tideline.engine.data.Row;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.lesson.Measure;
import org.tideline.simulator.lesson.Step;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedFiring;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Tips;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;

/** Offers each figure, spelled out for the node and the event or window that are selected. */
final class FigureMenu extends MenuButton {
    private static final Texts TEXTS = Texts.of(FigureMenu.class);

    FigureMenu(Playback playback, Consumer<String> insert) {
        super(TEXTS.text("figure"));
        getStyleClass().add("figures");
        setFocusTraversable(false);
        setMinWidth(USE_PREF_SIZE);
        disableProperty().bind(playback.frameProperty().isNull());
        Tips.attach(this, () -> TEXTS.text("figure.help"));
        getItems()
                .setAll(Stream.of(Measure.values())
                        .map(measure -> Command.of(
                                        measure.label().text(),
                                        "",
                                        () -> insert.accept(spell(
                                                measure,
                                                requireNonNull(
                                                        playback.frameProperty().get()))))
                                .menuItem())
                        .toList());
    }

    private static String spell(Measure measure, Frame frame) {
        NodeLog node = frame.focus().node();
        List<String> fields = node.results().schema().names();
        String more = switch (measure.about()) {
            case NODE -> "";
            case FIELD -> ", " + (fields.isEmpty() ? "" : fields.get(fields.size() - 1));
            case OTHER_NODE -> ", " + node.id();
            case EVENT, WINDOW -> ", " + placeOf(frame, node);
        };
        return measure.word() + "(" + node.id() + more + ")";
    }

    private static String placeOf(Frame frame, NodeLog node) {
        Recorded thing = frame.selection() != null || node.rows().size() == 0
                ? frame.selection()
                : node.rows().get(0);
        long time = frame.moment().clock();
        if (thing instanceof RecordedRow row && row.time() != Row.NO_TIME) {
            time = row.time();
        } else if (thing instanceof RecordedWindow window) {
            time = window.span().start();
        } else if (thing instanceof RecordedFiring firing) {
            time = firing.window().span().start();
        }
        String key = thing == null ? "" : frame.recording().wording().key(thing.key());
        return Step.spell(time, frame.recording()) + (key.isEmpty() ? "" : ", " + key);
    }
}
