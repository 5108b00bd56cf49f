package org.tideline.simulator.flink;

import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** Starts the bridge as a process of its own, since Flink's RocksDB clashes with ours. Closing its input cancels it. */
public final class BridgeProcess implements Bridge {
    private static final Texts TEXTS = Texts.of(BridgeProcess.class);
    private static final byte[] FINISHED = new Reply.Finished().toBytes();
    private static final long SECONDS_TO_STOP = 15;
    private static final long SHORT_TAPE_BYTES = 20 << 20;
    private static final int REPLIES_AHEAD = 4096;
    private static final byte[] END = {};

    private final @Nullable ClusterAddress cluster;
    private final Consumer<Message> notices;

    /** Without an address, the bridge starts a mini cluster of its own. */
    public BridgeProcess(@Nullable ClusterAddress cluster, Consumer<Message> notices) {
        this.cluster = cluster;
        this.notices = notices;
    }

    @Override
    public void run(Path tape, Consumer<byte[]> replies) {
        Path log = tape.resolveSibling("bridge.log");
        try {
            Process process = new ProcessBuilder(command(BridgeJars.folder(notices), tape))
                    .redirectError(log.toFile())
                    .start();
            try {
                if (!relay(process, replies)) {
                    throw TEXTS.error("bridge.died", process.waitFor(), BridgeJars.lastWords(log));
                }
            } finally {
                stop(process);
            }
        } catch (IOException e) {
            throw TEXTS.error("bridge.cannotStart", String.valueOf(e.getMessage()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private List<String> command(Path jars, Path tape) throws IOException {
        Path jobJars = jars.resolve("job");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseParallelGC",
                "-XX:MaxRAMPercentage=50",
                // A short job is over before the optimising compiler has paid for itself.
                "-XX:TieredStopAtLevel=" + (Files.size(tape) < SHORT_TAPE_BYTES ? 1 : 4),
                // Standard output is for replies.
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr",
                "-Duser.language=" + Locale.getDefault().getLanguage(),
                "-Djava.io.tmpdir=" + tape.getParent(),
                "-cp",
                jars + File.separator + "*" + File.pathSeparator + jobJars + File.separator + "*",
                "org.tideline.flink.BridgeMain",
                tape.toString()));
        if (cluster != null) {
            command.addAll(List.of(cluster.toString(), jobJars.toString()));
        }
        return command;
    }

    /** Says whether the job finished. A read from a pipe cannot be interrupted, so another thread does it. */
    private static boolean relay(Process process, Consumer<byte[]> replies) throws InterruptedException {
        BlockingQueue<byte[]> queue = new ArrayBlockingQueue<>(REPLIES_AHEAD);
        Thread reader = new Thread(() -> read(process, queue), "flink-replies");
        reader.setDaemon(true);
        reader.start();
        try {
            for (byte[] reply = queue.take(); reply.length > 0; reply = queue.take()) {
                if (Arrays.equals(reply, FINISHED)) {
                    return true;
                }
                replies.accept(reply);
            }
            return false;
        } finally {
            reader.interrupt();
        }
    }

    private static void read(Process process, BlockingQueue<byte[]> queue) {
        try {
            try (DataInputStream in = new DataInputStream(process.getInputStream())) {
                while (true) {
                    byte[] reply = new byte[in.readInt()];
                    in.readFully(reply);
                    queue.put(reply);
                }
            } catch (IOException ended) {
                queue.put(END);
            }
        } catch (InterruptedException unwanted) {
            // Nobody waits for more.
        }
    }

    /** It is given time to cancel a job on a cluster. */
    private static void stop(Process process) throws IOException, InterruptedException {
        try {
            process.getOutputStream().close();
            process.waitFor(SECONDS_TO_STOP, TimeUnit.SECONDS);
        } finally {
            process.toHandle().destroyForcibly();
        }
    }
}
