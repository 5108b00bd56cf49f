package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Each package's message bundles, against each other and against its sources. */
@ParameterizedClass(name = "{0}")
@MethodSource("bundles")
class TranslationsTest {
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d+)");
    private static final Pattern LITERAL = Pattern.compile("\"((?:[^\"\\\\\\n]|\\\\.)*)\"");
    private static final Pattern KEY_ASKED_FOR =
            Pattern.compile("(?<![.\\w])TEXTS\\.(?:message|text|error)\\(\\s*\"([^\"]+)\"\\s*[,)]");

    private final Map<String, String> english;
    private final Map<String, String> chinese;
    private final String sources;

    TranslationsTest(Path bundle) throws IOException {
        english = read(bundle);
        chinese = read(bundle.resolveSibling("messages_zh.properties"));
        StringBuilder text = new StringBuilder();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(
                Path.of(bundle.getParent().toString().replace("resources", "java")), "*.java")) {
            for (Path file : files) {
                text.append(Files.readString(file));
            }
        }
        sources = text.toString();
    }

    static List<Path> bundles() throws IOException {
        PathMatcher bundle =
                FileSystems.getDefault().getPathMatcher("glob:../*/src/main/resources/**/messages.properties");
        try (Stream<Path> files = Files.walk(Path.of(".."))) {
            return files.filter(bundle::matches).sorted().toList();
        }
    }

    @Test
    void bothLanguagesHaveTheSameKeysAndArguments() {
        assertThat(chinese.keySet()).as("the keys of messages_zh.properties").isEqualTo(english.keySet());
        english.forEach((key, pattern) -> assertThat(found(ARGUMENT, chinese.get(key)))
                .as("the arguments of %s", key)
                .isEqualTo(found(ARGUMENT, pattern)));
    }

    @Test
    void noApostropheIsSwallowed() {
        assertThat(Stream.concat(english.values().stream(), chinese.values().stream()))
                .as("MessageFormat drops a lone ': write ’, or '' for a straight one")
                .noneMatch(pattern -> pattern.replaceAll("''|'[{}][^']*'", "").contains("'"));
    }

    @Test
    void everyKeyThatIsAskedForExists() {
        assertThat(english.keySet()).containsAll(found(KEY_ASKED_FOR, sources));
    }

    /** A key counts as used if the sources hold it, or its part before a dot, as a literal. */
    @Test
    void everyKeyIsUsed() {
        Set<String> literals = found(LITERAL, sources);
        assertThat(english.keySet())
                .as("keys that no source of the package names: remove them")
                .filteredOn(key -> !key.startsWith("usage."))
                .allMatch(key -> literals.stream()
                        .map(literal -> literal.replaceFirst("^--", "").replaceFirst("\\.$", ""))
                        .anyMatch(literal -> key.equals(literal) || key.startsWith(literal + ".")));
    }

    private static Set<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1)).collect(Collectors.toSet());
    }

    private static Map<String, String> read(Path bundle) throws IOException {
        Properties properties = new Properties();
        properties.load(new StringReader(Files.readString(bundle)));
        return properties.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, properties::getProperty));
    }
}
