package org.tideline.codegen.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Mustache templates among a package's resources. Values go in as they are, so whoever gives one escapes it. */
public final class Templates {
    private static final Mustache.Compiler COMPILER =
            Mustache.compiler().escapeHTML(false).emptyStringIsFalse(true);
    private static final Map<String, Template> COMPILED = new ConcurrentHashMap<>();

    private Templates() {}

    public static String text(Class<?> inPackage, String name) {
        try (InputStream file = requireNonNull(inPackage.getResourceAsStream(name), name)) {
            return new String(file.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** {@code values} are names, each followed by its value. */
    public static String fill(Class<?> inPackage, String name, Object... values) {
        Map<Object, Object> named = new HashMap<>();
        for (int index = 0; index < values.length; index += 2) {
            named.put(values[index], values[index + 1]);
        }
        return COMPILED.computeIfAbsent(
                        inPackage.getPackageName() + "." + name,
                        key -> COMPILER.compile(text(inPackage, name + ".mustache")))
                .execute(named);
    }
}
