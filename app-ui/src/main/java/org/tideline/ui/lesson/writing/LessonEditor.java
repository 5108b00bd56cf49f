package org.tideline.ui.lesson.writing;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.lesson.Lesson;
import org.tideline.simulator.lesson.LessonCheck;
import org.tideline.simulator.lesson.StepRun;
import org.tideline.simulator.recording.Moment;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Segmented;
import org.tideline.ui.controls.States;
import org.tideline.ui.document.Document;
import org.tideline.ui.lesson.PageParts;
import org.tideline.ui.lesson.Scenery;
import org.tideline.ui.theme.Appearance;
import org.tideline.ui.work.Latest;

/** Edits the document's lesson, and checks the step on a run of its own after each change. */
public final class LessonEditor extends VBox implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(LessonEditor.class);
    private static final String STEPS = "steps";
    private static final long PAUSE_AFTER_EDIT_MILLIS = 300;

    private record Checked(StepRun run, String report) {}

    private final Scenery scenery;
    private final Document document;
    private final Latest checking;
    private final IntegerProperty step;
    private final Segmented<Locale> language =
            new Segmented<>(List.of(Locale.ENGLISH, Locale.CHINESE), each -> each.getDisplayLanguage(each));
    private final Fields fields;
    private final Draft draft;
    private final VBox form = Parts.styled(new VBox(), "step", "fields");
    private final Label status = Parts.paragraph("", "status");
    private final HBox footer;
    private final Subscription watching;
    private PropertyTree shown = PropertyTree.EMPTY;
    private boolean arranged = true;

    /** A document that has no lesson is given one. */
    public LessonEditor(
            Scenery scenery, Latest checking, IntegerProperty step, Runnable save, Runnable take, Runnable close) {
        this.scenery = scenery;
        this.checking = checking;
        this.step = step;
        document = scenery.document();
        fields = new Fields(scenery.playback(), language.valueProperty());
        draft = fields.draft;
        setId("lesson-editor");
        status.setId("lesson-status");
        Appearance.inChinese(language.getChildren().get(1));
        language.setMinWidth(USE_PREF_SIZE);
        language.valueProperty().set(Texts.isChinese(Locale.getDefault()) ? Locale.CHINESE : Locale.ENGLISH);
        language.setOnChosen(chosen -> rebuild());
        footer = PageParts.footer(
                PageParts.button("save-lesson", TEXTS.text("save"), save),
                Parts.growing(new Region()),
                Parts.styled(PageParts.button("try-lesson", TEXTS.text("try"), take), "accent"));
        getChildren()
                .addAll(
                        PageParts.header(TEXTS.text("title"), close, language),
                        PageParts.scrolling(form),
                        status,
                        footer);
        arranged = draft.list(STEPS).isEmpty();
        if (arranged) {
            draft.set(STEPS, STEPS, List.of(Map.of()));
        }
        watching = document.pipelineProperty().subscribe(this::follow);
    }

    @Override
    public void close() {
        watching.unsubscribe();
    }

    private void follow(Pipeline pipeline) {
        if (!document.isOnTrial() && !footer.isDisable()) {
            if (!fields.isTyping() && !pipeline.lesson().equals(shown)) {
                rebuild();
            }
            shown = pipeline.lesson();
            check(PAUSE_AFTER_EDIT_MILLIS);
        }
    }

    private void rebuild() {
        int count = draft.list(STEPS).size();
        step.set(Math.max(0, Math.min(step.get(), count - 1)));
        form.getChildren()
                .setAll(fields.line("lesson.title", "title"), fields.line("lesson.summary", "summary"), stepBar(count));
        if (count > 0) {
            form.getChildren().add(new StepForm(fields, STEPS + "." + step.get() + ".", scenery, this::demonstrate));
        }
    }

    private HBox stepBar(int count) {
        int index = step.get();
        return Parts.styled(
                new HBox(
                        tool("left", "steps.before", index > 0, () -> goTo(index - 1)),
                        Parts.label(TEXTS.text("steps.place", index + 1, count), "heading"),
                        tool("right", "steps.after", index < count - 1, () -> goTo(index + 1)),
                        Parts.growing(new Region()),
                        tool(
                                "up",
                                "steps.raise",
                                index > 0,
                                () -> changeSteps(index - 1, all -> Collections.swap(all, index, index - 1))),
                        tool("minus", "steps.remove", count > 1, () -> changeSteps(index, all -> all.remove(index))),
                        tool(
                                "plus",
                                "steps.add",
                                count < Lesson.MOST_STEPS,
                                () -> changeSteps(index + 1, all -> all.add(Math.min(count, index + 1), Map.of())))),
                "step-bar");
    }

    private static Button tool(String glyph, String key, boolean enabled, Runnable action) {
        Button tool = Glyph.button(glyph, TEXTS.text(key), action);
        tool.setId(key.replace('.', '-'));
        tool.setDisable(!enabled);
        return tool;
    }

    private void changeSteps(int thenAt, Consumer<List<@Nullable Object>> change) {
        step.set(thenAt);
        draft.changeList(STEPS, change);
        rebuild();
    }

    private void goTo(int index) {
        step.set(index);
        arranged = false;
        rebuild();
        check(0);
    }

    private void demonstrate(List<String> paths) {
        checking.cancel();
        Stream.of(footer, language).forEach(part -> part.setDisable(true));
        Moment moment = scenery.playback().playhead().moment();
        String node = document.selectedNodeProperty().get();
        form.getChildren().setAll(new Demonstration(draft, paths, () -> {
            Stream.of(footer, language).forEach(part -> part.setDisable(false));
            goTo(step.get());
        }));
        document.selectedNodeProperty()
                .set(node != null && document.pipeline().node(node).isPresent() ? node : null);
        scenery.seek(moment);
    }

    private void check(long delayMillis) {
        Pipeline written = document.content();
        LessonCheck check = new LessonCheck(document.simulator(), document.folder());
        int index = step.get();
        checking.run(
                delayMillis,
                () -> {
                    StepRun run = check.check(Lesson.of(written).steps().get(index), written);
                    return new Checked(
                            run,
                            run.quiz()
                                    .map(quiz -> TEXTS.text("status.answer", quiz.solution()))
                                    .orElse(TEXTS.text("status.sound")));
                },
                checked -> {
                    report(checked.report(), false);
                    if (!arranged) {
                        scenery.arrange(checked.run());
                    }
                    arranged = true;
                },
                fault -> {
                    report(fault.getMessage(), true);
                    arranged = true;
                });
    }

    private void report(String text, boolean faulty) {
        status.setText(text);
        States.set(status, "faulty", faulty);
    }
}
