package org.tideline.simulator.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.Port;
import org.tideline.simulator.run.Simulator;

class LessonTest {
    private static final Path NOWHERE = Path.of("");
    private static final String NODES = """
            [{'id': 'in', 'type': 'inline-source', 'eventTime': 't', 'arrivalTime': 'a',
              'watermark': {'strategy': 'bounded', 'delay': '2s'},
              'rows': [{'t': '3s', 'a': '4s', 'v': 1}, {'t': '11s', 'a': '11s', 'v': 2}, {'t': '13s', 'a': '14s', 'v': 4},
                       {'t': '7s', 'a': '16s', 'v': 8}, {'t': '25s', 'a': '26s', 'v': 16}, {'t': '26s', 'a': '27s', 'v': 0}]},
             {'id': 'pass', 'type': 'filter', 'inputs': ['in'], 'where': 'TRUE'},
             {'id': 'w', 'type': 'window', 'inputs': ['pass'], 'window': {'kind': 'tumbling', 'size': '10s'},
              'aggregates': {'total': 'SUM(v)'}}]
            """;
    private static final String GOAL =
            "'goal': {'conditions': ['late(w) = 0'], 'solution': {'in.watermark.delay': '4s'}}";

    private final Simulator simulator = new Simulator();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            watermark(w) at 11s   | 8.999 s
            watermark(w) at start | none
            result(w, 0s)         | 1
            result(w, 0s) at 11s  | none
            fired(w, 10s)         | 26 s
            firedBy(w, 0s)        | the event from 13 s
            firstLate(w)          | the event from 7 s
            fate(w, 7s)           | It is too late
            latency(w)            | 6 s
            sum(w, total)         | 23
            open(w) at 11s        | 2
            peakEntries(w)        | 2
            differing(in, pass)   | 0
            differing(in, w)      | 9
            hottest(w) at 11s     | 2
            """)
    void aFigureInATextComesFromTheRun(String figure, String shown) {
        StepRun run = run("'text': 'It is {" + figure + "}, {plain}.'");
        assertThat(run.fill(run.step().text())).isEqualTo("It is " + shown + ", {plain}.");
    }

    @Test
    void theAnswerFollowsThePipeline() {
        String question = "'question': {'answer': 'result(w, 0s)'}";
        assertThat(quiz(question).mark("1").right()).isTrue();
        assertThat(quiz(question + ", 'set': {'in.watermark.delay': '4s'}")
                        .mark("1")
                        .right())
                .isFalse();
        assertThat(quiz(question + ", 'set': {'in.watermark.delay': '4s'}").solution())
                .isEqualTo("9");
    }

    @ParameterizedTest
    @CsvSource({"8.999, true", "8.999s, true", "8.999 秒, true", "８.９９９, true", "9, false", "none, false"})
    void aTimeMayBeTypedAsItIsShown(String typed, boolean right) {
        assertThat(quiz("'question': {'answer': 'watermark(w) at 11s'}")
                        .mark(typed)
                        .right())
                .isEqualTo(right);
    }

    @Test
    void aWrongEventIsExplainedWithTheNumbersOfBoth() {
        Quiz quiz = quiz("'at': '4s', 'question': {'answer': 'firedBy(w, 0s)'}");
        Quiz.Verdict verdict = quiz.mark(quiz.options().get(0));
        assertThat(verdict.right()).isFalse();
        assertThat(verdict.finding()).contains("From 11 s", "From 13 s");
        assertThat(String.join(" ", verdict.reasons())).contains("a watermark of 9.999 s", "rises to 8.999 s");
        assertThat(quiz.mark(quiz.options().get(1)).right()).isTrue();
    }

    @Test
    void aStepCanLeaveANodeOut() {
        assertThat(run("'set': {'pass': null}")
                        .pipeline()
                        .node("w")
                        .orElseThrow()
                        .inputs())
                .containsExactly(Port.parse("in"));
    }

    @Test
    void aGoalIsNotReachedByOtherMeansThanItAllows() {
        StepRun run = run(GOAL);
        Pipeline given = run.pipeline();
        assertThat(standing(run, given.withNode("in", node -> node.withProperty("watermark.delay", "9s")))
                        .isReached())
                .isTrue();
        Standing filtered = standing(run, given.withNode("pass", node -> node.withProperty("where", "v <> 8")));
        assertThat(filtered.parts()).allMatch(Standing.Part::met);
        assertThat(filtered.objection().orElseThrow().text()).contains("pass.where", "in.watermark.delay");
        assertThat(standing(run, given.withNodes(given.nodes().subList(0, 2))).isReached())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'txet': 'x'                                                   | “text”
            'text': {'fr': 'x'}                                           | no member “fr”
            'text': 5                                                     | must hold text
            'claims': 'late(w) = 0'                                       | must be a list
            'view': 'lane'                                                | “lanes”
            'node': 'ww'                                                  | no node “ww”
            'at': 'soon'                                                  | soon
            'set': {'inn.bounded': false}                                 | “in”
            'set': {'in.watermark.delay': 'long'}                         | long
            'text': {'zh': '{latte(w)}'}                                    | “late”
            'text': '{result(w)}'                                         | result(node, a time
            'text': '{sum(w, totl)}'                                      | “total”
            'text': '{fate(w, 8s)}'                                       | no such event
            'claims': ['late(w)']                                         | is no condition
            'claims': ['late(w) = 2']                                     | the run gives 1
            'question': {}                                                | either a figure
            'question': {'answer': 'result(w, 50s)'}                      | has no value
            'at': '14s', 'question': {'answer': 'firedBy(w, 0s)'}         | on screen already
            'question': {'choices': [{'when': 'late(w) > 0'}, {'when': 'late(w) = 1'}]} | of 2 choices
            'goal': {'conditions': ['late(w) = 1']}                       | before anything is changed
            'goal': {'conditions': ['late(w) = 0']}                       | does not reach it
            'goal': {}, 'question': {}                                    | not both
            """)
    void aFaultNamesItsStepAndItsCause(String step, String cause) {
        assertThat(new LessonCheck(simulator, NOWHERE).faultsOf(lesson(GOAL + "}, {" + step)))
                .singleElement()
                .satisfies(fault -> assertThat(fault.text())
                        .startsWith("Step 2 of the lesson")
                        .contains(cause));
    }

    @Test
    void aTextInOneLanguageServesBoth() {
        assertThat(Prose.of("水位线").text()).isEqualTo("水位线");
        assertThat(Prose.of("水位线").with(Locale.ENGLISH, "Watermark").json())
                .isEqualTo(Map.of("en", "Watermark", "zh", "水位线"));
    }

    private Standing standing(StepRun run, Pipeline edited) {
        return Standing.of(run.step().goal().orElseThrow(), run.pipeline(), StepRun.record(edited, simulator, NOWHERE));
    }

    private Quiz quiz(String step) {
        return run(step).quiz().orElseThrow();
    }

    private StepRun run(String step) {
        Pipeline written = lesson(step);
        return StepRun.of(Lesson.of(written).steps().get(0), written, simulator, NOWHERE);
    }

    private static Pipeline lesson(String steps) {
        return PipelineReader.parse(
                ("{'nodes': " + NODES + ", 'lesson': {'steps': [{" + steps + "}]}}").replace('\'', '"'));
    }
}
