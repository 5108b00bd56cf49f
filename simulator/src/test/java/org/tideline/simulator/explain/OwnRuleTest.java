package org.tideline.simulator.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tideline.engine.catalogue.EngineTypes;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.operator.Timers;
import org.tideline.engine.operator.Tracer;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.Planner;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.StateTable;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.trace.Drop;
import org.tideline.engine.trace.TimerKind;
import org.tideline.simulator.inline.InlineSourceType;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recorder;
import org.tideline.simulator.recording.Recording;

/** A new operator that drops rows by a rule of its own is explained without any words for that rule. */
class OwnRuleTest {
    private static final long PAUSE_MILLIS = 5000;

    @Test
    void aDroppedRowSaysSoAndNamesTheTimerOfItsKey() {
        String source = Runs.source("in", "", "x 1s 1s, x 2s 2s, y 9s 9s");
        Pipeline pipeline = PipelineReader.parse("""
                {'nodes': [%s,
                  {'id': 'keyed', 'type': 'key-by', 'inputs': ['in'], 'key': 'k'},
                  {'id': 'op', 'type': 'throttle', 'inputs': ['keyed']}]}
                """.formatted(source).replace('\'', '"'));
        Catalogue catalogue = EngineTypes.between(List.of(new InlineSourceType()), List.of(new ThrottleType()));

        Recording run =
                new Recorder(Planner.plan(pipeline, catalogue, Path.of("")).requireValid()).record();

        NodeLog node = run.node("op").orElseThrow();
        Explanation dropped = Why.of(node.rows().get(1), run.end());
        assertThat(dropped.title().text()).startsWith("Why was").endsWith("dropped?");
        assertThat(dropped.text()).contains("The node’s rule drops", "timer stays at 6 s");
        assertThat(Why.of(node.rows().get(2), run.end()).title().text()).doesNotContain("dropped");
    }

    /** Passes on a key's row, and drops those that follow it within the pause. */
    private static final class ThrottleType implements OperatorType {
        @Override
        public Description description() {
            return new Description(
                    "throttle",
                    Texts.of(Why.class),
                    Category.STATE,
                    Description.Inputs.ONE,
                    List.of(Port.MAIN),
                    List.of(),
                    List.of());
        }

        @Override
        public Message summary(Arguments arguments) {
            return description().title();
        }

        @Override
        public Blueprint plan(Planning node) {
            return new Blueprint(List.of(node.input()), context -> throttle(new RowKey(node.input()), context));
        }

        private static Operator throttle(RowKey keys, OperatorContext context) {
            Tracer tracer = new Tracer(context);
            StateTable<Long> passed = context.state().table("passed", Codec.ofTimes());
            Timers pauses = context.timers("pauses", TimeDomain.EVENT, timer -> {
                passed.remove(timer.key(), 0);
                tracer.timerFired(timer.key(), TimerKind.EVENT_TIME, timer.time());
            });
            return (input, row) -> {
                Object key = keys.of(row);
                if (passed.get(key, 0) != null) {
                    tracer.dropped(key, context.rowNumber(), Drop.BY_RULE);
                    return;
                }
                passed.put(key, 0, row.time());
                pauses.set(row.time() + PAUSE_MILLIS, key, 0);
                tracer.timerSet(key, TimerKind.EVENT_TIME, row.time() + PAUSE_MILLIS);
                context.output(Port.MAIN).emit(row);
            };
        }
    }
}
