package org.tideline.simulator.flink;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLockInterruptionException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** Finds the bridge's jars: in {@code lib/flink} beside the application's jar, where a checkout builds them on demand. */
final class BridgeJars {
    private static final Texts TEXTS = Texts.of(BridgeJars.class);
    private static final String PROPERTY = "tideline.flink";
    private static final String MODULE = "flink-bridge";

    private BridgeJars() {}

    static Path folder(Consumer<Message> notices) throws IOException, InterruptedException {
        String given = System.getProperty(PROPERTY);
        Path folder = (given == null ? ownJar().resolveSibling("flink") : Path.of(given)).toAbsolutePath();
        // The launcher keeps the application in target/app.
        Path checkout = folder.resolve("../../../..").normalize();
        if (!Files.isDirectory(folder)
                && given == null
                && Files.exists(checkout.resolve(MODULE).resolve("pom.xml"))) {
            buildOnce(checkout, folder, notices);
        }
        if (!Files.isDirectory(folder)) {
            throw TEXTS.error("jars.missing", folder.toString(), PROPERTY);
        }
        return folder;
    }

    /** The line of a failed program's log that is likeliest to say why. */
    static String lastWords(Path log) throws IOException {
        List<String> lines = new String(Files.readAllBytes(log), UTF_8).lines().toList();
        return StringUtils.abbreviate(
                lines.stream()
                        .filter(line -> line.matches(".*(ERROR|Error|Exception).*"))
                        .findFirst()
                        .orElse(lines.isEmpty() ? "" : lines.get(lines.size() - 1)),
                300);
    }

    private static synchronized void buildOnce(Path checkout, Path folder, Consumer<Message> notices)
            throws IOException, InterruptedException {
        notices.accept(TEXTS.message("jars.building"));
        try (FileChannel lock = FileChannel.open(
                folder.resolveSibling("flink.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            if (!Files.isDirectory(folder)) {
                build(checkout);
                Files.move(checkout.resolve(MODULE).resolve("target/launcher/flink"), folder);
            }
        } catch (FileLockInterruptionException e) {
            throw new InterruptedException();
        }
    }

    private static void build(Path checkout) throws IOException, InterruptedException {
        Path log = checkout.resolve("target/flink-build.log");
        Process maven = new ProcessBuilder(
                        SystemUtils.IS_OS_WINDOWS ? "mvn.cmd" : "mvn",
                        "--batch-mode",
                        "--quiet",
                        "-Dquick",
                        "-Dmaven.test.skip",
                        "-Plauncher",
                        "-pl",
                        MODULE,
                        "-am",
                        "clean",
                        "package")
                .directory(checkout.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            if (maven.waitFor() != 0) {
                throw TEXTS.error("jars.buildFailed", lastWords(log), log.toString());
            }
        } finally {
            maven.descendants().forEach(ProcessHandle::destroy);
            maven.destroy();
        }
    }

    private static Path ownJar() {
        return Path.of(URI.create(BridgeJars.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
    }
}
