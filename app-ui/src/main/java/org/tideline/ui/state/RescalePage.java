package org.tideline.ui.state;

import java.util.List;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.backends.KeyGroupMap;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.state.KeyGroups;
import org.tideline.engine.text.Message;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.state.Rescale;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.playback.paint.Picture;

/** Restores a checkpoint at another parallelism, and shows which key groups change hands. */
final class RescalePage extends Page {
    private static final List<Long> GROUP_COUNTS = List.of(8L, 16L, 32L, 64L, 128L, 256L, 1024L);

    private final Study<Rescale> study;
    private final Picture map = new Picture(this::draw);
    private final Label story = Parts.paragraph("", "story");
    private final Button go = Parts.styled(button("rescale", TEXTS.text("rescale"), this::rescale), "accent");
    private final Button keep = button("keep-parallelism", TEXTS.text("rescale.keep"), this::keep);
    private final Pick<Long> subtasks = new Pick<>(
            "pick-new-parallelism",
            String::valueOf,
            choice -> TEXTS.text("rescale.to", choice),
            count -> want(new KeyGroups(wanted().count(), count.intValue())));
    private final Pick<Long> groups = new Pick<>(
            "pick-new-groups",
            String::valueOf,
            choice -> TEXTS.text("rescale.groups", choice),
            count -> want(new KeyGroups(count.intValue(), wanted().subtasks())));
    private @Nullable KeyGroups chosen;

    RescalePage(Playback playback, Study<Rescale> study) {
        super(playback);
        this.study = study;
        story.setId("rescale-story");
        map.setAccessibleText(TEXTS.text("column.groups"));
        setVgrow(map, Priority.ALWAYS);
        getChildren()
                .addAll(
                        row(
                                setting(Settings.PARALLELISM, () -> PARALLELISMS),
                                subtasks,
                                groups,
                                go,
                                cancelling(study),
                                keep),
                        checkpointsOff(TEXTS.text("off.rescale")),
                        story,
                        map);
        study.onChange(this::refresh);
    }

    @Override
    void show(Frame frame) {
        subtasks.show(PARALLELISMS, (long) wanted().subtasks());
        groups.show(GROUP_COUNTS, (long) wanted().count());
        go.setDisable(frame.recording().plan().settings().checkpointEveryMillis() == 0);
        Rescale rescale = study.result();
        Message refusal = rescale == null ? null : rescale.refusal();
        Parts.showIf(keep, rescale != null && refusal == null);
        States.set(story, "refused", refusal != null);
        String absence = study.absenceProperty().get();
        if (rescale == null) {
            story.setText(absence.isEmpty() ? TEXTS.text("rescale.invitation") : absence);
        } else if (refusal != null) {
            story.setText(TEXTS.text("rescale.refused", refusal));
        } else {
            story.setText(TEXTS.text(
                    "rescale.done",
                    rescale.checkpoint(),
                    rescale.after().subtasks(),
                    rescale.movedGroups(),
                    rescale.after().count(),
                    rescale.movedKeys(),
                    rescale.keys(),
                    bytes(rescale.movedBytes())));
        }
        map.redraw();
    }

    @Override
    void forget() {
        chosen = null;
        study.clear();
    }

    private KeyGroups wanted() {
        KeyGroups now = recording().plan().settings().keyGroups();
        return chosen != null ? chosen : new KeyGroups(now.count(), Math.min(now.count(), now.subtasks() + 1));
    }

    private void want(KeyGroups other) {
        chosen = other;
        study.clear();
        refresh();
    }

    private void rescale() {
        Moment moment = playback.playhead().moment();
        KeyGroups target = wanted();
        Function<Pipeline, Plan> planner = playback.document().variantPlanner();
        study.measure(new Object(), 0, () -> Rescale.of(moment.recording(), moment.step(), target, planner));
    }

    private void keep() {
        long parallelism = wanted().subtasks();
        playback.document().edit(pipeline -> pipeline.withSetting(Settings.PARALLELISM.path(), parallelism));
    }

    private List<Shape> draw(Sheet sheet) {
        Rescale rescale = study.result();
        return KeyGroupMap.draw(
                recording().plan().settings().keyGroups(),
                rescale == null || rescale.refusal() != null ? null : rescale,
                sheet);
    }
}
