package org.tideline.flink.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.tideline.engine.testing.Pipelines.node;
import static org.tideline.engine.testing.Pipelines.sink;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineWriter;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.testing.Pipelines;
import org.tideline.engine.text.TidelineException;
import org.tideline.flink.Notices;
import org.tideline.simulator.flink.Bridge;
import org.tideline.simulator.flink.BridgeProcess;
import org.tideline.simulator.flink.ClusterAddress;
import org.tideline.simulator.flink.FlinkRun;
import org.tideline.simulator.run.Simulator;
import org.tideline.simulator.verify.Verdict;
import org.tideline.simulator.verify.Verification;

/** The packaged bridge, as a process, against a real cluster. */
class ClusterIT {
    private static final Path APPLICATION = Path.of("../cli/target/app/tideline.jar");

    @TempDir
    static Path folder;

    private static SessionCluster cluster;

    private final Notices notices = new Notices();

    @BeforeAll
    static void startCluster() throws IOException, InterruptedException {
        cluster = new SessionCluster(folder);
        cluster.await("/overview", "\"slots-total\":2");
    }

    @AfterAll
    static void stopCluster() {
        cluster.close();
    }

    @Test
    void aJobRunsInParallelAndOnlyItsRaceIsNotCompared() throws InterruptedException {
        Plan plan = plan(
                50_000,
                node("odd", "filter", "'where': 'MOD(amount, 2) = 1'", "keyed"),
                node(
                        "win",
                        "window",
                        "'window': {'kind': 'session', 'gap': '9s'}, 'aggregates': {'total': 'SUM(amount)'}",
                        "odd"),
                node("query", "sql", "'query': 'SELECT amount, COUNT(*) AS n FROM events GROUP BY amount'", "events"),
                node("both", "connect", "", "keyed", "odd"),
                sink("sessions", "win"),
                sink("counts", "query"),
                sink("racing", "both"));

        Verification verification = Verification.of(plan, bridgeTo(cluster.address()), notices);

        assertThat(verification.sinks())
                .as(verification.toString())
                .extracting(Verdict::outcome)
                .containsExactly(Verdict.Outcome.AGREES, Verdict.Outcome.AGREES, Verdict.Outcome.NOT_COMPARED);
        assertThat(notices.shares).hasSizeGreaterThan(2).isSorted().endsWith(1.0);
        assertThat(cluster.await("/jobs/" + jobId(), "\"state\":\"FINISHED\"")).contains("\"parallelism\":2");
    }

    @Test
    void aFailureOnTheTaskManagerComesBackInWords() {
        Plan plan = plan(
                100,
                node(
                        "early",
                        "window",
                        "'window': {'kind': 'tumbling', 'size': '9s'}, 'emitEvery': '1s', 'aggregates': {'n': 'SUM(1 / (amount - 5))'}",
                        "keyed"),
                sink("out", "early"));

        assertThatThrownBy(() -> FlinkRun.of(plan, bridgeTo(cluster.address()), Sinks.DISCARD, notices))
                .isInstanceOf(TidelineException.class)
                .hasMessageStartingWith("Node “early”: ");
    }

    @Test
    void cancellingHereCancelsTheJobThere() throws InterruptedException {
        Plan plan = plan(500_000, sink("out", "keyed"));
        Sinks interrupting = target -> (at, row) -> Thread.currentThread().interrupt();

        assertThatThrownBy(() -> FlinkRun.of(plan, bridgeTo(cluster.address()), interrupting, notices))
                .isInstanceOf(CancellationException.class);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(cluster.await("/jobs/" + jobId() + "/status", "CANCELED")).doesNotContain("RUNNING");
    }

    @Test
    void aClusterThatIsNotThereIsNamed() throws IOException {
        try (ServerSocket rude = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            ClusterAddress address = new ClusterAddress("127.0.0.1", rude.getLocalPort());
            Thread hangingUp = new Thread(() -> hangUp(rude));
            hangingUp.start();

            assertThatThrownBy(
                            () -> FlinkRun.of(plan(1, sink("out", "keyed")), bridgeTo(address), Sinks.DISCARD, notices))
                    .hasMessageStartingWith("No Flink cluster answers at " + address);
        }
    }

    @Test
    void theCommandPrintsAndWritesWhatItsMiniClusterGives() throws IOException, InterruptedException {
        assumeTrue(Files.exists(APPLICATION), "the command was not part of this build");
        Path pipeline = folder.resolve("pipeline.json");
        PipelineWriter.write(
                Pipelines.of(
                        Pipelines.source("in", "'eventTime': 'ts'", "a 1000 1000 7"),
                        sink("shown", "in"),
                        node("saved", "sink", "'path': 'rows.csv'", "in")),
                pipeline);

        Process command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dtideline.flink=" + SessionCluster.JARS,
                        "-jar",
                        APPLICATION.toString(),
                        "run",
                        pipeline.toString(),
                        "--engine",
                        "flink",
                        "--json")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();

        assertThat(new String(command.getInputStream().readAllBytes(), UTF_8))
                .isEqualTo(
                        "{\"sink\":\"shown\",\"at\":null,\"time\":1000,\"op\":\"+I\",\"row\":{\"k\":\"a\",\"ts\":\"1970-01-01T00:00:01Z\",\"at\":1000,\"v\":7}}\n");
        assertThat(command.waitFor()).isZero();
        assertThat(folder.resolve("rows.csv")).content(UTF_8).contains("a,1970-01-01T00:00:01Z,1000,7");
    }

    private static void hangUp(ServerSocket server) {
        try {
            while (true) {
                server.accept().close();
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private static Plan plan(int events, Node... others) {
        List<Node> nodes = new ArrayList<>(List.of(
                node("events", "generator-source", "'keys': 20, 'events': " + events),
                node("keyed", "key-by", "'key': 'user'", "events")));
        nodes.addAll(List.of(others));
        return new Simulator()
                .plan(Pipeline.EMPTY.withNodes(nodes).withSetting("parallelism", 2L), Path.of(""))
                .requireValid();
    }

    private Bridge bridgeTo(ClusterAddress address) {
        return new BridgeProcess(address, notices::onNotice);
    }

    private String jobId() {
        return Pattern.compile("\\p{XDigit}{32}")
                .matcher(notices.lines.toString())
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }
}
