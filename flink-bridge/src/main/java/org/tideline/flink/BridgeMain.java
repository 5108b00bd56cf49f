package org.tideline.flink;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.apache.flink.util.FileUtils;
import org.apache.flink.util.function.ThrowingConsumer;
import org.apache.flink.util.function.ThrowingRunnable;
import org.tideline.engine.files.ScratchFolder;
import org.tideline.flink.cluster.Cluster;
import org.tideline.flink.cluster.LocalCluster;
import org.tideline.flink.cluster.RemoteCluster;
import org.tideline.flink.cluster.Submission;
import org.tideline.flink.job.FlinkJob;
import org.tideline.simulator.flink.ClusterAddress;

/** The bridge's process. It takes a tape, and perhaps a cluster's address with the folder of the jars to send there. */
public final class BridgeMain {
    private BridgeMain() {}

    public static void main(String[] arguments) throws Exception {
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        System.setOut(System.err);
        Path tape = Path.of(arguments[0]);
        Cluster cluster = arguments.length > 1
                ? new RemoteCluster(ClusterAddress.parse(arguments[1]), Path.of(arguments[2]))
                : new LocalCluster(FlinkJob.planOn(tape).settings().keyGroups().subtasks());
        Submission submission = new Submission(cluster);
        Runnable leaving = () -> {
            submission.cancel();
            cluster.awaitStart();
            removeIfAbandoned(tape);
        };
        Runtime.getRuntime().addShutdownHook(new Thread(leaving));
        ScheduledFuture<?> unused = Executors.newSingleThreadScheduledExecutor()
                .scheduleWithFixedDelay(ThrowingRunnable.unchecked(out::flush), 0, 50, TimeUnit.MILLISECONDS);
        Thread running = new Thread(() -> submission.run(tape, ThrowingConsumer.unchecked(reply -> {
            out.writeInt(reply.length);
            out.write(reply);
        })));
        // Tideline would wait for ever for a last reply, and tells of an early end with the first line of the log.
        running.setUncaughtExceptionHandler((thread, error) -> {
            System.err.println(error);
            System.exit(1);
        });
        running.start();
        // The input ends when Tideline has all that it wants, or has gone. Its scratch folder holds all files.
        System.in.transferTo(OutputStream.nullOutputStream());
        leaving.run();
        Runtime.getRuntime().halt(0);
    }

    /** An interrupted Tideline removes its scratch folder at once, and a mini cluster that is starting makes it again. */
    private static void removeIfAbandoned(Path tape) {
        File folder = tape.toFile().getParentFile();
        if (Files.notExists(tape) && ScratchFolder.isOne(folder.toPath())) {
            FileUtils.deleteDirectoryQuietly(folder);
        }
    }
}
