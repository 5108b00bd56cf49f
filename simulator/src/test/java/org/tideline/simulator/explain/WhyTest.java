package org.tideline.simulator.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tideline.simulator.explain.Runs.TUMBLING;
import static org.tideline.simulator.explain.Runs.source;
import static org.tideline.simulator.explain.Runs.windowed;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.columns.Range;

class WhyTest {
    private static final Recording LATE = Runs.record(windowed(
            TUMBLING + ", 'allowedLateness': '3s'",
            source("in", "", "a 5s 5s, a 2s 6s, b 11s 11s, a 7s 12s, b 14s 14s, a 8s 15s, b 15s 16s")));

    @Test
    void eachStepIsNarrated() {
        Focus focus = Focus.in(LATE, "win").orElseThrow();

        assertThat(IntStream.rangeClosed(0, LATE.steps().last()).mapToObj(step -> Why.narrate(LATE.after(step), focus)))
                .containsExactly(
                        "No event has arrived yet.",
                        "Here comes a’s event from 5 s. It opens [0 s, 10 s). The watermark rises to 4.999 s.",
                        "Here comes a’s event from 2 s. It goes into [0 s, 10 s).",
                        "Here comes b’s event from 11 s. It opens [10 s, 20 s). The watermark rises to 10.999 s. That fires [0 s, 10 s): a 2.",
                        "Here comes a’s event from 7 s. [0 s, 10 s) has ended but is still kept. So [0 s, 10 s) fires again: a 3.",
                        "Here comes b’s event from 14 s. It goes into [10 s, 20 s). The watermark rises to 13.999 s. The state of [0 s, 10 s) is cleared.",
                        "Here comes a’s event from 8 s. Its window is gone, so it leaves by the late output.",
                        "Here comes b’s event from 15 s. It goes into [10 s, 20 s). The input ends with the final watermark. That fires [10 s, 20 s): b 3.");
    }

    @Test
    void behindTheWatermarkIsNotYetLate() {
        assertThat(Why.of(window(LATE).rows().get(1), LATE.end()).text())
                .contains("behind the watermark", "reaches 9.999 s");
    }

    @Test
    void aResultNamesItsRowsTheLaterOnesAndThoseThatCameTooLate() {
        assertThat(Why.of(window(LATE).firings().get(0), LATE.end()).text())
                .contains(
                        "fired at 11 s, when b’s event from 11 s (line 3) moved the watermark to 10.999 s.",
                        "It holds 2 rows: 5 s (line 1), 2 s (line 2).",
                        "1 more came later and is in a later result: 7 s (line 4).",
                        "1 row came too late for it: 8 s (line 6).");
    }

    @Test
    void aWaitingWindowLeadsBackToTheSlowestPartition() {
        Recording run = Runs.record(windowed(
                TUMBLING,
                source("fast", "", "a 1s 1s, a 30s 5s, a 31s 9s"),
                source("slow", "'partitionBy': 'k'", "p 20s 2s, q 4s 3s, q 40s 8s"),
                "{'id': 'in', 'type': 'union', 'inputs': ['fast', 'slow']}"));

        Explanation why = Why.of(window(run).windows().get(0), run.atClock(6000));

        assertThat(why.path()).containsExactly("slow", "in", "keyed", "win");
        assertThat(why.text())
                .contains(
                        "needs a watermark of 9.999 s",
                        "partition q of “slow”, at 3.999 s",
                        "event from 10 s or later");
    }

    @Test
    void everythingInARandomRunCanBeExplainedInBothLanguages() {
        for (int seed = 0; seed < 25; seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            Recording run = Runs.record(Runs.random(random));
            List<Explanation> answers = new ArrayList<>(Why.diagnose(run));
            for (NodeLog node : run.nodes()) {
                int last = run.steps().last();
                Stream.of(
                                node.rows().upTo(last),
                                node.windows().upTo(last),
                                Range.upTo(node.firings().size()).map(node.firings()::get))
                        .flatMap(List::stream)
                        .forEach(subject -> answers.add(Why.of(subject, run.after(random.nextInt(last + 1)))));
                assertThat(Why.narrate(
                                run.after(random.nextInt(last + 1)),
                                Focus.in(run, node.id()).orElseThrow()))
                        .endsWith(".");
            }
            assertThat(answers.stream().flatMap(answer -> answer.sentences().stream()))
                    .as("seed %d", seed)
                    .allSatisfy(sentence -> assertThat(sentence.text(Locale.ENGLISH) + sentence.text(Locale.CHINESE))
                            .doesNotContain("{", ": .", "–")
                            .endsWith("。"));
        }
    }

    @Test
    void processingTimeIsKnownInAnyLetterCase() {
        Recording run = Runs.record(windowed(TUMBLING + ", 'time': 'Processing'", source("in", "", "a 5s 5s")));

        assertThat(Why.of(window(run).rows().get(0), run.end()).text()).contains("In processing time");
    }

    private static NodeLog window(Recording run) {
        return run.node("win").orElseThrow();
    }
}
