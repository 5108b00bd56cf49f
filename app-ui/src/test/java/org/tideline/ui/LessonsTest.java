package org.tideline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.samples.Samples;
import org.tideline.simulator.lesson.Lesson;
import org.tideline.simulator.lesson.LessonCheck;
import org.tideline.simulator.lesson.Step;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.run.Simulator;
import org.tideline.ui.files.UserSettings;
import org.tideline.ui.playback.timeline.TimelineView;

/** Taking and writing lessons, from the start screen as a new user finds it. */
class LessonsTest extends InTheWindow {
    private static final String WATERMARKS = "lessons/watermarks.json";

    @Override
    void prepare(UserSettings settings) {}

    @AfterEach
    void speakAsBefore() {
        Language.SYSTEM.speak();
    }

    @Test
    void theFirstSampleFollowsTheLanguage() {
        chooseChinese();
        awaitText("点击播放。第一个窗口在 13 秒触发，一次迟到的点击更新了它，还有一次迟到过久。");
        assertThat(onUi(stage::getTitle)).isEqualTo("迟到的点击 – Tideline");
    }

    @Test
    void aWrongAnswerIsExplainedAndOnlyThenDoesTheRunGoOn() {
        openFromGallery("What a watermark is");
        awaitText("The next event is from 6\u00a0s. What is the watermark after it?");
        clickOn(find(".transport-button.to-end"));
        assertThat(screen())
                .contains("1 of 12", "Hidden until the question is answered.")
                .noneMatch(text -> text.startsWith("None yet"));

        clickOn(find("#answer")).write("soon").push(KeyCode.ENTER);
        awaitText("That cannot be read. A time, such as 90.5 s, please.");
        clickOn(find("#answer")).push(KeyCode.SHORTCUT, KeyCode.A).write("4").push(KeyCode.ENTER);
        awaitText("Not quite");
        assertThat(screen()).contains("The run says: 3.999\u00a0s", "2 of 12");
        clickOn(find(".transport-button.to-end"));
        awaitText("12 of 12");
    }

    @Test
    void anEventIsPickedOnTheTimelineWithoutBeingExplained() {
        openFromGallery("What a watermark is");
        turnTo(4, "The last millisecond");
        TimelineView timeline = (TimelineView) find("#timeline");
        await(() -> screen().contains("5 of 12"));
        clickOn(onUi(() -> timeline.drawnProperty().get().spots().stream()
                .filter(spot -> spot.thing() instanceof RecordedRow row && row.time() == 12_000)
                .map(spot -> timeline.localToScreen(
                        spot.bounds().centreX(), spot.bounds().centreY()))
                .findFirst()
                .orElseThrow()));
        await(() -> !find("#check").isDisabled());
        assertThat(find("#why").isVisible()).isFalse();
        clickOn(find("#check"));
        awaitText("Right");
    }

    @Test
    void aGoalIsReachedByEditingAndTheFileStaysAsItWas() throws IOException {
        Path copy = folder.resolve("copy.json");
        openFromGallery("What a watermark is");
        turnTo(6, "A safer promise");
        awaitText("Events too late: 1 (needs 0)");
        push(KeyCode.SHORTCUT, KeyCode.A).write("7s");
        awaitText("Goal reached");
        assertThat(property("clicks", "watermark.delay")).isEqualTo("7s");

        questions.file = copy;
        shortcut(KeyCode.S);
        assertThat(Files.readString(copy)).isEqualTo(Samples.text(WATERMARKS));
        clickOn(find("#step-next"));
        awaitText("Monotonous");
    }

    @Test
    void theWholeCourseCanBePlayedThrough() {
        awaitText("Batch against stream");
        clickOn("Batch against stream");
        for (String file : Samples.lessons()) {
            for (Step step : Lesson.of(PipelineReader.parse(Samples.text(file))).steps()) {
                press(
                        ".step-title",
                        title -> ((Label) title).getText().equals(step.title().text()));
                step.question().ifPresent(question -> press("#reveal", link -> true));
                step.goal().ifPresent(goal -> Stream.of("#hint", "#solve").forEach(link -> press(link, found -> true)));
                if (step.question().isPresent() || step.goal().isPresent()) {
                    press("#verdict", verdict -> true);
                }
                press("#step-next", button -> true);
            }
        }
        awaitText("Samples of real jobs");
        assertThat(onUi(() -> stage.getScene().getRoot().lookupAll(".badge")))
                .filteredOn(badge -> badge.getPseudoClassStates().contains(PseudoClass.getPseudoClass("finished")))
                .hasSameSizeAs(Samples.lessons());
    }

    @Test
    void aTeacherWritesALessonAndHandsItOut() {
        Path file = folder.resolve("mine.json");
        clickOn("_Lessons").clickOn("Write a lesson on this pipeline");
        fill("#write-title", "Mine");
        clickOn(find("#record-set"));
        await(() -> document.isOnTrial());
        interact(() -> document.edit(
                pipeline -> pipeline.withNode("per-10s", node -> node.withProperty("allowedLateness", null))));
        clickOn(find("#record-done"));
        awaitText("Without per-10s.allowedLateness");
        assertThat(property("per-10s", "allowedLateness")).isEqualTo("3s");
        clickOn("Question");
        fill("#write-steps-0-question-answer", "late(per-10s)");
        awaitText("The run’s answer: 2");

        questions.file = file;
        clickOn(find("#save-lesson"));
        await(() -> Files.exists(file));
        Pipeline saved = PipelineReader.read(file);
        assertThat(Lesson.titleOf(saved)).contains("Mine");
        assertThat(new LessonCheck(new Simulator(), folder).faultsOf(saved)).isEmpty();
        clickOn(find("#try-lesson"));
        awaitText("PREDICT");
        write("2").push(KeyCode.ENTER);
        awaitText("Right");
    }

    @Test
    void anotherLanguageKeepsUnsavedWorkAndIsRemembered() {
        interact(() -> document.edit(pipeline -> pipeline.withNode("totals", node -> node.withLabel("my label"))));
        chooseChinese();
        awaitText("什么是水位线");
        awaitText("my label");
        assertThat(Language.rememberedIn(new UserSettings(folder.resolve("settings"))))
                .isEqualTo(Language.CHINESE);
        clickOn(find(".graph-canvas .node-card")).push(KeyCode.SHORTCUT, KeyCode.Z);
        awaitText("totals");
    }

    @Test
    void anotherLanguageKeepsTheStep() {
        openFromGallery("What a watermark is");
        turnTo(4, "The last millisecond");
        chooseChinese();
        awaitText("哪个事件会触发第一个窗口？");
    }

    @Test
    void anotherLanguageStillOffersTheNextLesson() {
        openFromGallery("What a watermark is");
        turnTo(6, "A safer promise");
        chooseChinese();
        awaitText("下一课");
    }

    /** Waits for it, and fires it if it is a button. The robot would take minutes over the whole course. */
    private void press(String selector, Predicate<Node> ready) {
        await(() -> {
            Node found = stage.getScene().lookup(selector);
            boolean there = found != null && ready.test(found);
            if (there && found instanceof ButtonBase button) {
                button.fire();
            }
            return there;
        });
    }

    private void chooseChinese() {
        clickOn("_View").clickOn("Language · 语言").moveTo("As the system").clickOn("简体中文");
    }

    private void openFromGallery(String title) {
        awaitText(title);
        clickOn(title);
        awaitText("PREDICT");
    }

    private void turnTo(int step, String heading) {
        clickOn(find("#step-" + step));
        awaitText(heading);
    }

    private void fill(String field, String text) {
        await(() -> stage.getScene().lookup(field) != null);
        interact(find(field)::requestFocus);
        write(text);
    }

    private void awaitText(String text) {
        await(() -> screen().contains(text));
    }

    private List<String> screen() {
        return textsIn(stage.getScene().getRoot());
    }
}
