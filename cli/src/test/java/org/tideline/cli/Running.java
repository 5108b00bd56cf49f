package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** A call of the command in a process of its own, which can be watched while it runs, and be sent signals. */
final class Running implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final Path out;
    private final Path err;
    private final Process process;

    Running(Path folder, Object... arguments) throws IOException {
        this(folder, Map.of(), arguments);
    }

    Running(Path folder, Map<String, String> environment, Object... arguments) throws IOException {
        out = Files.createTempFile(folder, "out", ".txt");
        err = Files.createTempFile(folder, "err", ".txt");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Duser.language=en",
                "-cp",
                System.getProperty("java.class.path"),
                Tideline.class.getName()));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        builder.environment().putAll(environment);
        process = builder.start();
    }

    void awaitRows(int count) throws Exception {
        await(
                count + " rows",
                () -> Files.readString(out).chars().filter(next -> next == '\n').count() >= count);
    }

    void awaitOutput(String text) throws Exception {
        await(text, () -> Files.readString(out).contains(text));
    }

    void awaitNews(String text) throws Exception {
        await(text, () -> Files.readString(err).contains(text));
    }

    void await(String what, Callable<Boolean> reached) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        for (boolean alive = true; !reached.call(); alive = process.isAlive()) {
            assertThat(alive && System.nanoTime() < deadline)
                    .as("waiting for %s after:%n%s%s", what, Files.readString(out), Files.readString(err))
                    .isTrue();
            Thread.sleep(10);
        }
    }

    /** Sends the termination signal, which the command treats as it does Ctrl-C. */
    Call interrupt() throws Exception {
        process.toHandle().destroy();
        return end();
    }

    Call kill() throws Exception {
        process.destroyForcibly();
        return end();
    }

    Call end() throws Exception {
        await("the end", () -> !process.isAlive());
        return new Call(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
