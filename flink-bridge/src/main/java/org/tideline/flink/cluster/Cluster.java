package org.tideline.flink.cluster;

import java.util.function.Consumer;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.tideline.simulator.flink.Reply;

/** Somewhere to run jobs. */
public interface Cluster {
    JobClient submit(StreamGraph job, Consumer<Reply> tell) throws Exception;

    /** Whether it is there to run a job in parallel, even if the order of the replay is then lost. */
    boolean spreadsJobs();

    /** Waits until one that starts in this process has done so, or has failed to. */
    default void awaitStart() {}
}
