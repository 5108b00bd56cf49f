package org.tideline.simulator.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** Writes the files that a test reads. */
abstract class FileTestBase {
    @TempDir
    Path folder;

    Path write(String name, byte[] content) {
        try {
            return Files.write(folder.resolve(name), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path write(String name, String content) {
        return write(name, content.getBytes(UTF_8));
    }

    Reading csv(String content) {
        return csv(content, "");
    }

    Reading csv(String content, String properties) {
        return Reading.of(write("events.csv", content), properties);
    }

    Reading jsonLines(String content, String properties) {
        return Reading.of(write("events.jsonl", content.replace('\'', '"')), properties);
    }
}
