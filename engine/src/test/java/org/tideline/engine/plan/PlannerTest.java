package org.tideline.engine.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tideline.engine.testing.Pipelines.node;
import static org.tideline.engine.testing.Pipelines.sink;
import static org.tideline.engine.testing.Pipelines.source;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.testing.Pipelines;

class PlannerTest {
    private static final Node EVENTS = source("in", "", "a 1 1");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            windw  |                                                                       | type            | window
            key-by |                                                                       | key             | needed
            key-by | 'kye': 'k'                                                            | kye             | key
            key-by | 'key': 'kk'                                                           | key             | “k”
            filter | 'where': 'v'                                                          | where           | BIGINT
            window | 'window': {'kind': 'tumbling', 'size': '10'}                          | window.size     | 10
            window | 'window': {'kind': 'tumbling', 'size': '0s'}                          | window.size     | 1ms
            window | 'window': {'kind': 'tumbling', 'size': '1s', 'gap': '1s'}             | window.gap      | session
            window | 'window': {'kind': 'tumbling', 'size': '1s', 'offset': '1s'}          | window.offset   | 1s
            window | 'window': {'kind': 'sliding', 'size': '2d', 'slide': '1s'}            | window.slide    | 100,000
            window | 'window': {'kind': 'count', 'size': 2}, 'aggregates': {'s': 'SUM(k)'} | aggregates.s    | STRING
            window | 'window': 'tumbling'                                                  | window          | kind
            sink   | 'path': 'out.xlsx'                                                    | path            | .csv
            """)
    void aProblemNamesItsPropertyAndTheWayOut(String type, String properties, String property, String mention) {
        Plan plan = Pipelines.plan(Pipelines.of(EVENTS, node("bad", type, properties == null ? "" : properties, "in")));

        assertThat(plan.problems()).singleElement().satisfies(problem -> {
            assertThat(problem.node()).isEqualTo("bad");
            assertThat(problem.property()).isEqualTo(property);
            assertThat(problem.message().text()).contains(mention);
        });
    }

    @Test
    void aUnionThatLacksItsSecondInputStillPassesItsFieldsOn() {
        Plan plan = Pipelines.plan(Pipelines.of(
                EVENTS,
                node("half", "union", "", "in"),
                node("empty", "union", ""),
                node("below", "key-by", "'key': 'k'", "half")));

        assertThat(plan.nodes()).extracting(PlannedNode::id).containsExactly("in", "half", "below");
        assertThat(plan.problems()).extracting(Problem::node).containsExactly("half", "empty");
    }

    @Test
    void theValidPartOfAHalfBuiltPipelineIsPlanned() {
        Plan plan = Pipelines.plan(Pipelines.of(
                sink("fine", "in"), EVENTS, node("unfinished", "key-by", "", "in"), sink("below", "unfinished")));

        assertThat(plan.nodes()).extracting(PlannedNode::id).containsExactly("in", "fine");
        assertThat(plan.problems()).extracting(Problem::node).containsExactly("unfinished");
    }

    @Test
    void aCycleIsNamedInTheDirectionOfItsRows() {
        Plan plan = Pipelines.plan(Pipelines.of(
                node("a", "key-by", "'key': 'k'", "c"),
                node("b", "key-by", "'key': 'k'", "a"),
                node("c", "key-by", "'key': 'k'", "b")));

        assertThatThrownBy(plan::requireValid).hasMessageContaining("a → b → c → a");
    }

    @Test
    void twoSinksMayNotWriteOneFile() {
        Plan plan = Pipelines.plan(Pipelines.of(
                EVENTS,
                node("one", "sink", "'path': 'out.csv'", "in"),
                node("two", "sink", "'path': 'x/../out.csv'", "in")));

        assertThatThrownBy(plan::requireValid).hasMessageContainingAll("one", "two", "out.csv");
    }

    @Test
    void anAggregateMayNotTakeTheNameOfAKey() {
        Plan plan = Pipelines.plan(
                Pipelines.windowed(EVENTS, "'window': {'kind': 'count', 'size': 2}, 'aggregates': {'k': 'COUNT(*)'}"));

        assertThatThrownBy(plan::requireValid).hasMessageContainingAll("win", "“k”");
    }

    @Test
    void sessionsRefuseRetractions() {
        Plan plan = Pipelines.plan(Pipelines.of(
                EVENTS,
                node("early", "window", "'window': {'kind': 'tumbling', 'size': '9s'}, 'emitEvery': '1s'", "in"),
                node("visits", "window", "'window': {'kind': 'session', 'gap': '1s'}", "early")));

        assertThat(plan.problems()).extracting(Problem::node).containsExactly("visits");
    }

    @Test
    void aMisspeltTimeZoneNamesTheNearest() {
        Plan plan = Pipelines.plan(Pipelines.of(EVENTS).withSetting("timeZone", "Asia/Shangai"));

        assertThatThrownBy(plan::requireValid).hasMessageContaining("Asia/Shanghai");
    }
}
