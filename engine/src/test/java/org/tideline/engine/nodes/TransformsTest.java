package org.tideline.engine.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tideline.engine.testing.Pipelines.node;
import static org.tideline.engine.testing.Pipelines.sink;
import static org.tideline.engine.testing.Pipelines.source;

import org.junit.jupiter.api.Test;
import org.tideline.engine.operator.RunFailure;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.testing.Pipelines;
import org.tideline.engine.testing.Printed;

class TransformsTest {
    private static final Node EVENTS = source("in", "", "a 1 1 5", "b 2 2 0");

    @Test
    void aFilterSendsTheRestToItsSideOutput() {
        Node filter = node("big", "filter", "'where': 'v > 1'", "in");

        assertThat(Printed.by(Pipelines.of(EVENTS, filter, sink("yes", "big"), sink("no", "big.rejected"))))
                .containsExactly("yes@1 +I[a, 1, 1, 5]", "no@2 +I[b, 2, 2, 0]");
    }

    @Test
    void aMapReadsTheRowAsItCameIn() {
        Node map = node("swap", "map", "'set': {'v': 'ts', 'ts': 'v'}, 'keep': ['ts', 'v']", "in");

        assertThat(Printed.by(Pipelines.of(EVENTS, map, sink("out", "swap"))))
                .containsExactly("out@1 +I[5, 1]", "out@2 +I[0, 2]");
    }

    @Test
    void aFlatMapGivesARowForEachElement() {
        Node lines = node("in", "inline-source", "'rows': [{'words': ['x', 'y']}, {'words': null}]");
        Node each = node("each", "flat-map", "'each': 'words', 'as': 'word'", "in");

        assertThat(Printed.by(Pipelines.of(lines, each, sink("out", "each"))))
                .containsExactly("out@0 +I[[x, y], x]", "out@0 +I[[x, y], y]");
    }

    @Test
    void aUnionWidensNumbersAndFillsInNull() {
        Node whole = node("whole", "inline-source", "'rows': [{'v': 1, 'k': 'a'}]");
        Node real = node("real", "inline-source", "'rows': [{'v': 2.5}]");

        assertThat(Printed.by(
                        Pipelines.of(whole, real, node("both", "union", "", "real", "whole"), sink("out", "both"))))
                .containsExactly("out@0 +I[1.0, a]", "out@0 +I[2.5, null]");
    }

    @Test
    void aKeyLastsUntilItsFieldIsOverwritten() {
        Plan plan = Pipelines.plan(Pipelines.of(
                EVENTS,
                node("keyed", "key-by", "'key': 'k'", "in"),
                node("kept", "map", "'set': {'w': 'v'}", "keyed"),
                node("lost", "map", "'set': {'k': 'v'}", "keyed")));

        assertThat(plan.node("kept").orElseThrow().output(Port.MAIN).key()).containsExactly("k");
        assertThat(plan.node("lost").orElseThrow().output(Port.MAIN).key()).isEmpty();
    }

    @Test
    void aFailureNamesItsNodeAndLine() {
        Pipeline pipeline =
                Pipelines.of(EVENTS, node("share", "map", "'set': {'w': '10 / v'}", "in"), sink("out", "share"));

        assertThatThrownBy(() -> Printed.by(pipeline))
                .isInstanceOf(RunFailure.class)
                .hasMessageContainingAll("share", "line 2");
    }
}
