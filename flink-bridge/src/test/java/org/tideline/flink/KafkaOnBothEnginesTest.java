package org.tideline.flink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.samples.Samples;
import org.tideline.simulator.flink.FlinkRun;
import org.tideline.simulator.flink.Links;
import org.tideline.simulator.kafka.Broker;
import org.tideline.simulator.kafka.KafkaSinkType;
import org.tideline.simulator.live.Intake;
import org.tideline.simulator.live.LiveParameters;
import org.tideline.simulator.run.LiveRun;
import org.tideline.simulator.run.LiveSinks;
import org.tideline.simulator.run.Simulator;
import org.tideline.simulator.tape.Entry;
import org.tideline.simulator.tape.Round;
import org.tideline.simulator.tape.TapeWriter;
import org.tideline.simulator.verify.Verdict;
import org.tideline.simulator.verify.Verification;

/** The Kafka sample against a real broker: through Tideline's client, and through Flink's own connector. */
@Timeout(300)
class KafkaOnBothEnginesTest {
    private static final Path HERE = Path.of("");
    private static final int EVENTS = 3000;

    private final Broker broker = Broker.shared();

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void theSampleWritesTheSameRecords(long parallelism) throws Exception {
        String clicks = broker.newTopic(3);
        Random random = new Random(parallelism);
        List<ProducerRecord<String, byte[]>> records = new ArrayList<>();
        for (int index = 0; index < EVENTS; index++) {
            // Each partition is out of order within the delay, and far behind or ahead of the others.
            int partition = random.nextInt(3);
            long time = 1_700_000_000_000L + partition * 40_000L + index * 50L - random.nextInt(2000);
            records.add(Broker.record(
                    clicks, partition, null, null, "{'user': 'u%d', 'time': %d}".formatted(random.nextInt(7), time)));
        }
        broker.send(records);
        String ours = broker.newTopic(1);
        String theirs = broker.newTopic(1);

        runOnTideline(sample(clicks, ours).withSetting("parallelism", parallelism));
        runOnFlink(sample(clicks, theirs).withSetting("parallelism", parallelism), Sinks.DISCARD);

        assertThat(recordsOf(theirs)).containsExactlyInAnyOrderElementsOf(recordsOf(ours));
        long counted = broker.values(ours).stream()
                .mapToLong(value ->
                        (Long) PropertyTree.of(PipelineReader.parseValue(value)).get("clicks"))
                .sum();
        assertThat(counted).as("each event is in two windows").isEqualTo(2L * EVENTS);
    }

    @Test
    void aRecordThatIsNotJsonFailsTheJobUnlessItIsSetAside() throws Exception {
        String clicks = broker.newTopic(1);
        broker.send(clicks, 0, "{'user': 'ann', 'time': 1}", "hello");
        Pipeline sample = sample(clicks, broker.newTopic(1));
        List<Node> nodes = new ArrayList<>(sample.nodes());
        nodes.add(new Node("bad", "sink", PropertyTree.EMPTY).withInputs(List.of(Port.parse("clicks.invalid"))));
        List<Object> invalid = new ArrayList<>();

        runOnFlink(sample.withNodes(nodes), target -> (at, row) -> invalid.add(row.get(2)));

        assertThat(invalid).containsExactly("hello");
        assertThatThrownBy(() -> runOnFlink(sample, Sinks.DISCARD)).hasMessageContaining("partition 0, offset 1");
    }

    @Test
    void verifyingUsesTheSampleEventsAndWritesNothing() throws Exception {
        String counts = broker.newTopic(1);

        Verification verification = BothEngines.verify(sample(broker.newTopic(1), counts));

        assertThat(verification.outcome()).as(BothEngines.report(verification)).isEqualTo(Verdict.Outcome.AGREES);
        assertThat(verification.events()).isPositive();
        assertThat(broker.read(counts)).isEmpty();
    }

    @Test
    void theClockStopsOnFlinkTooWhereARecordingWasCutOff(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("saved.jsonl");
        try (TapeWriter recording = new TapeWriter(file, "clicks", Optional.empty())) {
            recording.accept(Round.of(1000, Entry.Data.line(1, "{\"user\": \"ann\", \"time\": 1}", null)));
            recording.accept(Round.of(7000, Entry.Mark.STOPPED));
        }
        Pipeline pipeline = sample("clicks", "counts")
                .withNode("clicks", node -> LiveParameters.replaying(node, file))
                .withNode("per-10s", node -> node.withProperty("time", "processing"));

        Verification verification = BothEngines.verify(pipeline);

        assertThat(verification.outcome()).as(BothEngines.report(verification)).isEqualTo(Verdict.Outcome.AGREES);
        assertThat(BothEngines.report(verification)).doesNotContain("no rows");
    }

    private Pipeline sample(String from, String to) {
        return PipelineReader.parse(Samples.text("samples/kafka-counts.json"))
                .withNode(
                        "clicks",
                        node -> node.withProperty("servers", broker.plain)
                                .withProperty("topic", from)
                                .withProperty("stopAt", "end"))
                .withNode(
                        "counts",
                        node -> node.withProperty("servers", broker.plain).withProperty("topic", to));
    }

    private List<String> recordsOf(String topic) {
        return broker.read(topic).stream()
                .map(record -> record.key() + " " + record.value())
                .toList();
    }

    private static void runOnTideline(Pipeline pipeline) {
        LiveRun run = new LiveRun(new Simulator(), BothEngines.plan(pipeline), HERE);
        try (Intake intake = new Intake(Map.of(), (source, status) -> {});
                LiveSinks sinks =
                        new LiveSinks(run.plan(), Sinks.DISCARD, KafkaSinkType.topicsOf(run.plan(), HERE), Map.of());
                Job job = new JobSetup(run.plan()).writingTo(sinks).start()) {
            assertThat(run.drive(job, intake, sinks, rounds -> {}, () -> {})).isTrue();
        }
    }

    private static void runOnFlink(Pipeline pipeline, Sinks sinks) {
        Plan plan = BothEngines.plan(pipeline);
        FlinkRun.of(
                plan,
                Links.of(plan, new Simulator().catalogue(), HERE, true),
                BothEngines.BRIDGE,
                sinks,
                new Notices());
    }
}
