package org.tideline.codegen;

import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.configuration.MemorySize;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** One mini cluster on loopback for all tests. Exported code finds it as it finds a real one: as its context. */
@SuppressWarnings("try") // It is never made, and so never closed.
final class SharedCluster extends StreamExecutionEnvironment {
    private static MiniCluster cluster;

    private SharedCluster() {}

    static synchronized void enter() throws Exception {
        if (cluster == null) {
            Configuration configuration = new Configuration()
                    .set(RestOptions.BIND_ADDRESS, "localhost")
                    .set(RestOptions.BIND_PORT, "0")
                    .set(TaskManagerOptions.MANAGED_MEMORY_SIZE, MemorySize.parse("2g"));
            cluster = new MiniCluster(new MiniClusterConfiguration.Builder()
                    .setConfiguration(configuration)
                    .setNumSlotsPerTaskManager(16)
                    .build());
            cluster.start();
        }
        int port = cluster.getRestAddress().get().getPort();
        initializeContextEnvironment(own -> new StreamExecutionEnvironment(new Configuration(own)
                .set(DeploymentOptions.TARGET, "remote")
                .set(DeploymentOptions.ATTACHED, true)
                .set(RestOptions.ADDRESS, "localhost")
                .set(RestOptions.PORT, port)));
    }
}
