package org.tideline.flink.cluster;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.flink.api.common.JobID;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.MemorySize;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.configuration.WebOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.runtime.minicluster.MiniClusterJobClient;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.util.function.FunctionUtils;
import org.tideline.simulator.flink.Reply;

/** Flink's mini cluster, in this process. All that it listens on is on loopback, and it has no web interface. */
public final class LocalCluster implements Cluster {
    private static final String LOOPBACK = "127.0.0.1";
    private static final long SECONDS_TO_START = 10;

    /** More subtasks would gain nothing on one machine, and each pair of them needs network buffers. */
    private static final int MOST_SLOTS = 8;

    private final int slots;
    private final CompletableFuture<MiniCluster> cluster;

    /** It starts in the background, with slots for jobs of this parallelism. */
    public LocalCluster(int parallelism) {
        slots = Math.min(parallelism, MOST_SLOTS);
        cluster = CompletableFuture.supplyAsync(FunctionUtils.uncheckedSupplier(() -> start(slots)));
    }

    /** Settings that keep every part of a cluster on loopback, on ports that are free. */
    static Configuration onLoopback() {
        return new Configuration()
                .set(JobManagerOptions.ADDRESS, LOOPBACK)
                .set(JobManagerOptions.BIND_HOST, LOOPBACK)
                .set(TaskManagerOptions.HOST, LOOPBACK)
                .set(TaskManagerOptions.BIND_HOST, LOOPBACK)
                .set(RestOptions.ADDRESS, LOOPBACK)
                .set(RestOptions.BIND_ADDRESS, LOOPBACK)
                .set(RestOptions.BIND_PORT, "0")
                .set(WebOptions.SUBMIT_ENABLE, false);
    }

    @Override
    public JobClient submit(StreamGraph job, Consumer<Reply> tell) throws Exception {
        MiniCluster started = cluster.get();
        JobGraph graph = job.getJobGraph();
        graph.getVertices().forEach(vertex -> vertex.setParallelism(Math.min(vertex.getParallelism(), slots)));
        JobID id = started.submitJob(graph).get().getJobID();
        return new MiniClusterJobClient(
                id, started, getClass().getClassLoader(), MiniClusterJobClient.JobFinalizationBehavior.NOTHING);
    }

    @Override
    public boolean spreadsJobs() {
        return false;
    }

    @Override
    public void awaitStart() {
        cluster.copy()
                .orTimeout(SECONDS_TO_START, TimeUnit.SECONDS)
                .exceptionally(failed -> null)
                .join();
    }

    private static MiniCluster start(int slots) throws Exception {
        MemorySize network = MemorySize.ofMebiBytes(32L + 32L * slots);
        Configuration config = onLoopback()
                .set(TaskManagerOptions.MANAGED_MEMORY_SIZE, MemorySize.ofMebiBytes(128L * slots))
                .set(TaskManagerOptions.NETWORK_MEMORY_MIN, network)
                .set(TaskManagerOptions.NETWORK_MEMORY_MAX, network);
        MiniCluster cluster = new MiniCluster(new MiniClusterConfiguration.Builder()
                .setConfiguration(config)
                .setCommonBindAddress(LOOPBACK)
                .setNumSlotsPerTaskManager(slots)
                .build());
        cluster.start();
        return cluster;
    }
}
