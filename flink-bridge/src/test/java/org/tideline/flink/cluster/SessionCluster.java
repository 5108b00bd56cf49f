package org.tideline.flink.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ConfigurationUtils;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.runtime.entrypoint.StandaloneSessionClusterEntrypoint;
import org.apache.flink.runtime.taskexecutor.TaskExecutorResourceUtils;
import org.apache.flink.runtime.taskexecutor.TaskManagerRunner;
import org.tideline.simulator.flink.ClusterAddress;

/** A JobManager and a TaskManager as processes on loopback, which have Flink and nothing of Tideline. */
final class SessionCluster implements AutoCloseable {
    static final Path JARS = Path.of(System.getProperty("tideline.flink"));

    /** Tideline uses these too, so they lie among its jars. Flink's distribution has them. */
    private static final String SHARED_LIBRARIES = "{commons-lang3,commons-math3,commons-text,slf4j}-*";

    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Path folder;
    private final ClusterAddress address = new ClusterAddress("127.0.0.1", freePort());
    private final List<Process> processes = new ArrayList<>();

    SessionCluster(Path folder) throws IOException {
        this.folder = folder;
        Configuration config = LocalCluster.onLoopback()
                .set(RestOptions.BIND_PORT, Integer.toString(address.port()))
                .set(JobManagerOptions.PORT, freePort())
                .set(TaskManagerOptions.NUM_TASK_SLOTS, 2);
        Files.write(
                folder.resolve("config.yaml"),
                ConfigurationUtils.convertConfigToWritableLines(
                        TaskExecutorResourceUtils.adjustForLocalExecution(config), true));
        start(StandaloneSessionClusterEntrypoint.class);
        start(TaskManagerRunner.class);
    }

    static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    ClusterAddress address() {
        return address;
    }

    /** Waits until a page of the REST interface has this text, and gives the page. */
    String await(String page, String text) throws InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        String seen = "";
        while (!seen.contains(text)) {
            assertThat(Instant.now())
                    .as("%s never had %s, but %s", page, text, seen)
                    .isBefore(deadline);
            Thread.sleep(100);
            try (InputStream body =
                    URI.create("http://" + address + page).toURL().openStream()) {
                seen = new String(body.readAllBytes(), UTF_8);
            } catch (IOException notUpYet) {
                seen = notUpYet.toString();
            }
        }
        return seen;
    }

    @Override
    public void close() {
        processes.forEach(process -> process.destroyForcibly().onExit().join());
    }

    private void start(Class<?> main) throws IOException {
        StringJoiner classPath = new StringJoiner(File.pathSeparator).add(JARS + File.separator + "*");
        try (DirectoryStream<Path> shared = Files.newDirectoryStream(JARS.resolve("job"), SHARED_LIBRARIES)) {
            shared.forEach(jar -> classPath.add(jar.toString()));
        }
        processes.add(new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.io.tmpdir=" + folder,
                        "-cp",
                        classPath.toString(),
                        main.getName(),
                        "--configDir",
                        folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(main.getSimpleName() + ".log").toFile())
                .start());
    }
}
