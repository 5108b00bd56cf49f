package org.tideline.codegen.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The texts among a package's resources. */
public final class Resources {
    private Resources() {}

    public static String text(Class<?> inPackage, String name) {
        try (InputStream file = requireNonNull(inPackage.getResourceAsStream(name), name)) {
            return new String(file.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
