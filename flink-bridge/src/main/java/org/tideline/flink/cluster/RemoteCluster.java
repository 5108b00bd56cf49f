package org.tideline.flink.cluster;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.flink.api.common.JobID;
import org.apache.flink.client.deployment.ClusterClientJobClientAdapter;
import org.apache.flink.client.program.rest.RestClusterClient;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.rest.handler.legacy.messages.ClusterOverviewWithVersion;
import org.apache.flink.runtime.util.EnvironmentInformation;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.flink.ClusterAddress;
import org.tideline.simulator.flink.Reply;

/** A session cluster that has only Flink. The job's jars and its tape are uploaded through the REST endpoint. */
public final class RemoteCluster implements Cluster {
    private static final Texts TEXTS = Texts.of(RemoteCluster.class);
    private static final long SECONDS_TO_ANSWER = 10;

    private final ClusterAddress address;
    private final Path jobJars;
    private final RestClusterClient<String> client;

    public RemoteCluster(ClusterAddress address, Path jobJars) throws Exception {
        this.address = address;
        this.jobJars = jobJars;
        client =
                new RestClusterClient<>(
                        new Configuration()
                                .set(RestOptions.ADDRESS, address.host())
                                .set(RestOptions.PORT, address.port())
                                .set(RestOptions.RETRY_MAX_ATTEMPTS, 2)
                                .set(RestOptions.RETRY_DELAY, Duration.ofSeconds(1)),
                        address.toString()) {
                    @Override
                    public void close() {
                        // A job's client would close it after each call. It lasts as long as the process.
                    }
                };
    }

    @Override
    public JobClient submit(StreamGraph job, Consumer<Reply> tell) throws Exception {
        JobGraph graph = job.getJobGraph();
        check(graph.getMaximumParallelism());
        try (Stream<Path> jars = Files.list(jobJars)) {
            jars.sorted().forEach(jar -> graph.addJar(new org.apache.flink.core.fs.Path(jar.toUri())));
        }
        JobID id = client.submitJob(graph).get();
        tell.accept(new Reply.Notice(TEXTS.text("cluster.submitted", id.toString(), address.toString())));
        return new ClusterClientJobClientAdapter<>(() -> client, id, getClass().getClassLoader());
    }

    @Override
    public boolean spreadsJobs() {
        return true;
    }

    private void check(int slots) throws InterruptedException {
        ClusterOverviewWithVersion cluster;
        try {
            cluster = client.getClusterOverview().get(SECONDS_TO_ANSWER, TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            throw TEXTS.error("cluster.silent", address.toString(), Submission.causeOf(e));
        }
        String own = EnvironmentInformation.getVersion();
        if (!cluster.getVersion().startsWith(own.substring(0, own.lastIndexOf('.') + 1))) {
            throw TEXTS.error("cluster.version", address.toString(), cluster.getVersion(), own);
        }
        // One without any task manager may start them on demand.
        if (cluster.getNumTaskManagersConnected() > 0 && cluster.getNumSlotsTotal() < slots) {
            throw TEXTS.error("cluster.small", address.toString(), cluster.getNumSlotsTotal(), slots);
        }
    }
}
