package org.tideline.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.PipelineWriter;
import org.tideline.simulator.lesson.Lesson;
import org.tideline.simulator.lesson.LessonCheck;
import org.tideline.simulator.lesson.Prose;
import org.tideline.simulator.lesson.Quiz;
import org.tideline.simulator.lesson.Step;
import org.tideline.simulator.lesson.StepRun;
import org.tideline.simulator.run.Simulator;

/** Runs every step of every lesson and sample. */
class CourseTest {
    private static final Pattern FIGURE = Pattern.compile("\\{[^{}]*}");
    private static final Path NOWHERE = Path.of("");

    private final Simulator simulator = new Simulator();

    static Stream<String> files() {
        return Stream.concat(Samples.lessons().stream(), Samples.jobs().stream());
    }

    @Test
    void everyFileIsListed() throws IOException {
        Path folder = Path.of("src/main/resources/org/tideline/samples");
        try (Stream<Path> found = Files.walk(folder)) {
            assertThat(found.map(folder::relativize)
                            .filter(file ->
                                    file.getNameCount() == 2 && file.toString().endsWith(".json"))
                            .map(file -> file.getName(0) + "/" + file.getName(1)))
                    .containsExactlyInAnyOrderElementsOf(files().toList());
        }
    }

    /** Its claims hold, its questions have one answer that is not on screen, and its goals are unmet but can be met. */
    @ParameterizedTest
    @MethodSource("files")
    void itHasNoFault(String file) {
        Pipeline written = read(file);
        assertThat(simulator.plan(written, NOWHERE).problems()).isEmpty();
        assertThat(new LessonCheck(simulator, NOWHERE).faultsOf(written)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("files")
    void savingItChangesNothing(String file) {
        assertThat(PipelineWriter.toText(read(file))).isEqualTo(Samples.text(file));
    }

    @ParameterizedTest
    @MethodSource("files")
    void eachTextIsInBothLanguagesWithTheSameFigures(String file) {
        Lesson lesson = Lesson.of(read(file));
        Stream<Prose> ofSteps = lesson.steps().stream().flatMap(CourseTest::textsOf);
        assertThat(Stream.concat(Stream.of(lesson.title(), lesson.summary()), ofSteps))
                .allSatisfy(prose -> {
                    assertThat(prose.english()).isNotBlank().doesNotContainPattern("\\p{IsHan}");
                    assertThat(prose.chinese()).isNotBlank().isNotEqualTo(prose.english());
                    assertThat(figuresIn(prose.chinese())).isEqualTo(figuresIn(prose.english()));
                });
    }

    /** What follows an answer is worded for these, though the window marks from the run. */
    @ParameterizedTest
    @CsvFileSource(resources = "answers.txt", delimiter = '|')
    void theRunGivesTheAnswersThatTheTextsGoOnFrom(String lesson, String answers) {
        Pipeline written = read("lessons/" + lesson + ".json");
        assertThat(Lesson.of(written).steps().stream()
                        .flatMap(step -> StepRun.of(step, written, simulator, NOWHERE).quiz().stream())
                        .map(Quiz::solution))
                .containsExactly(answers.split(" / ", -1));
    }

    private static Pipeline read(String file) {
        return PipelineReader.parse(Samples.text(file));
    }

    private static Stream<Prose> textsOf(Step step) {
        return Stream.of(
                        Stream.of(step.title(), step.text()),
                        step.question().stream().flatMap(question -> Stream.of(question.text(), question.then())),
                        step.question().stream()
                                .flatMap(question -> question.choices().stream().map(Step.Choice::text)),
                        step.goal().stream().flatMap(goal -> Stream.of(goal.text(), goal.hint(), goal.then())))
                .flatMap(texts -> texts);
    }

    private static List<String> figuresIn(String text) {
        return FIGURE.matcher(text).results().map(MatchResult::group).sorted().toList();
    }
}
