package org.tideline.simulator.kafka;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/**
 * The client properties that a pipeline may set. Pipelines get passed around, so none of them can name a class, and a
 * secret is only ever the name of an environment variable.
 */
public record ClientProperties(Map<String, String> given) {
    private static final String USERNAME = "sasl.username";
    private static final String PASSWORD = "sasl.password";

    private static final Texts TEXTS = Texts.of(ClientProperties.class);
    private static final String PROTOCOL = "security.protocol";
    private static final String MECHANISM = "sasl.mechanism";
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{(TIDELINE_\\w+)}");
    private static final List<String> STORE_TYPES = List.of("JKS", "PKCS12", "PEM");
    private static final Map<String, List<String>> CHOICES = Map.of(
            PROTOCOL,
            List.of("PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL"),
            MECHANISM,
            List.of("PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"),
            "ssl.truststore.type",
            STORE_TYPES,
            "ssl.keystore.type",
            STORE_TYPES,
            "isolation.level",
            List.of("read_committed", "read_uncommitted"),
            "compression.type",
            List.of("none", "gzip", "snappy", "lz4", "zstd"));
    private static final Set<String> SECRETS =
            Set.of(PASSWORD, "ssl.truststore.password", "ssl.keystore.password", "ssl.key.password");
    private static final Set<String> FILES = Set.of("ssl.truststore.location", "ssl.keystore.location");
    private static final Set<String> NUMBERS =
            Set.of("fetch.max.bytes", "max.partition.fetch.bytes", "max.request.size", "batch.size");
    private static final Set<String> WORDS = Set.of(USERNAME, "client.id", "client.rack");

    /** Also those of Kafka's properties that are not allowed here, and slips of the pen. */
    private static final Pattern SECRET_NAME =
            Pattern.compile("(?i)pas+w|pwd|secret|jaas|token|credential|user\\.info|\\.key$");

    static ClientProperties of(Map<String, String> properties, Path folder) {
        Map<String, String> checked = new TreeMap<>();
        properties.forEach((name, value) -> checked.put(
                name,
                PropertyException.blame(
                        KafkaParameters.CLIENT.path() + "." + Hints.excerpt(name),
                        () -> checked(name, value.strip(), folder))));
        boolean logsIn = checked.getOrDefault(PROTOCOL, "").startsWith("SASL");
        if (Stream.of(USERNAME, PASSWORD).anyMatch(name -> checked.containsKey(name) != logsIn)) {
            throw new PropertyException(KafkaParameters.CLIENT.path(), TEXTS.message("client.halfLogin"));
        }
        if (logsIn) {
            checked.putIfAbsent(MECHANISM, "PLAIN");
        }
        return new ClientProperties(Collections.unmodifiableMap(checked));
    }

    /** All that are allowed, in alphabetical order. */
    public static List<String> names() {
        return Stream.of(CHOICES.keySet(), SECRETS, FILES, NUMBERS, WORDS)
                .flatMap(Set::stream)
                .sorted()
                .toList();
    }

    /** Whether the value is a secret itself, and not the name of one. */
    static boolean isSecret(String name, String value) {
        return SECRET_NAME.matcher(name).find()
                && !VARIABLE.matcher(value.strip()).matches();
    }

    public boolean hasSecrets() {
        return given.keySet().stream().anyMatch(SECRETS::contains);
    }

    /** As Kafka's clients take them, with the secrets in place. */
    Map<String, String> resolved(Function<String, Optional<String>> variables) {
        return settings("", value -> valueOf(value, variables));
    }

    /** As a client takes them whose classes lie under this prefix, with each value as {@code spelling} gives it. */
    public Map<String, String> settings(String packagePrefix, UnaryOperator<String> spelling) {
        Map<String, String> settings = new TreeMap<>();
        given.forEach((name, value) -> settings.put(name, spelling.apply(value)));
        String username = settings.remove(USERNAME);
        String password = settings.remove(PASSWORD);
        if (username != null && password != null) {
            String module =
                    "PLAIN".equals(settings.get(MECHANISM)) ? "plain.PlainLoginModule" : "scram.ScramLoginModule";
            settings.put(
                    "sasl.jaas.config",
                    packagePrefix + "org.apache.kafka.common.security." + module + " required username="
                            + quoted(username) + " password=" + quoted(password) + ";");
        }
        return settings;
    }

    /** A library's message, with any secret that it quotes blanked out. */
    String withoutSecrets(String message, Function<String, Optional<String>> variables) {
        String blanked = message;
        for (String name : SECRETS) {
            String secret = given.containsKey(name) ? valueOf(given.get(name), variables) : "";
            blanked = secret.isEmpty() ? blanked : blanked.replace(secret, "…");
        }
        return blanked;
    }

    /** No fault quotes a value that might be a secret. */
    private static String checked(String name, String value, Path folder) {
        boolean variable = VARIABLE.matcher(value).matches();
        if (!names().contains(name)) {
            throw name.equals("sasl.jaas.config")
                    ? TEXTS.error("client.jaas")
                    : TEXTS.error("client.notAllowed", Hints.nearest(name, names()));
        } else if (SECRETS.contains(name) && !variable) {
            throw TEXTS.error("client.secret");
        } else if (variable && (SECRETS.contains(name) || name.equals(USERNAME))) {
            return value;
        } else if (value.contains("${")) {
            throw TEXTS.error("client.noVariable");
        } else if (CHOICES.containsKey(name)) {
            return new ValueKind.Choice(CHOICES.get(name)).read(value);
        } else if (NUMBERS.contains(name) && !value.matches("\\d{1,9}")) {
            throw TEXTS.error("client.notBytes", Hints.excerpt(value));
        }
        return FILES.contains(name)
                ? folder.resolve(new ValueKind.File(false).read(value))
                        .toAbsolutePath()
                        .normalize()
                        .toString()
                : value;
    }

    private static String valueOf(String given, Function<String, Optional<String>> variables) {
        Matcher variable = VARIABLE.matcher(given);
        return variable.matches()
                ? variables
                        .apply(variable.group(1))
                        .orElseThrow(() -> new DataException(TEXTS.message("client.unset", variable.group(1))))
                : given;
    }

    /** Nothing in it can end the string, and so add to the JAAS entry. */
    private static String quoted(String value) {
        return '"'
                + value.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                + '"';
    }
}
