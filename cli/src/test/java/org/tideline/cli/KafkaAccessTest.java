package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.simulator.kafka.Broker;

/** Addresses, topics, logins and TLS, right and wrong. */
class KafkaAccessTest extends LiveTestBase {
    private static final String LOGIN =
            "'security.protocol': 'SASL_PLAINTEXT', 'sasl.username': 'ann', 'sasl.password': '${TIDELINE_SECRET}'";

    private final Broker broker = Broker.shared();

    @Test
    void aWrongAddressIsNamedAndReplacesNoFile() throws Exception {
        String nobody = "127.0.0.1:" + Broker.freePort();
        Path earlier = Files.writeString(folder.resolve("out.csv"), "earlier");
        Path pipeline = pipeline(
                source(nobody, "clicks", "", "1s"),
                "{'id': 'out', 'type': 'sink', 'inputs': ['in'], 'path': 'out.csv'}");

        Call call = Call.of("run", pipeline, "--record", folder.resolve("saved.jsonl"));

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("No broker answered at " + nobody + " within 1s");
        assertThat(earlier).hasContent("earlier");
        assertThat(folder).isDirectoryNotContaining("glob:**.{part,jsonl}");
    }

    @Test
    void aMissingTopicIsNamedAndNotCreated() throws Exception {
        String topic = broker.newTopic(1);
        String typed = "{'id': 'in', 'type': 'inline-source', 'rows': [{'k': 1}]}";
        String sink = "{'id': 'out', 'type': 'kafka-sink', 'inputs': ['in'], 'servers': '%s', 'topic': '%sx'}";

        for (Path pipeline : List.of(
                pipeline(source(broker.plain, topic + "x", "", "30s"), ROWS_OUT),
                pipeline(typed, sink.formatted(broker.plain, topic)))) {
            Call call = Call.of("run", pipeline);
            assertThat(call.status()).isEqualTo(1);
            assertThat(call.err()).contains("“" + topic + "x” does not exist", "“" + topic + "”");
        }
        assertThat(broker.admin().listTopics().names().get()).doesNotContain(topic + "x");
    }

    @Test
    void aLoginTakesItsPasswordFromTheEnvironmentAndLeavesItNowhere() throws Exception {
        Path pipeline = pipeline(source(broker.sasl, filled(), LOGIN, "30s"), ROWS_OUT);
        Path kept = Files.createDirectory(folder.resolve("kept"));

        Call right = run(
                Broker.PASSWORD,
                pipeline,
                "--checkpoint-dir=" + kept,
                "--checkpoint-every=1ms",
                "--record=" + kept.resolve("saved"));
        Call wrong = run("wrong-s3cret", pipeline);
        Call unset = Call.of("run", pipeline);

        assertThat(rows(right, "out", "k")).as(right.err()).containsExactly("a");
        assertThat(wrong.status()).isEqualTo(1);
        assertThat(wrong.err()).contains("refused the login").doesNotContain("s3cret");
        assertThat(unset.err()).contains("TIDELINE_SECRET is not set");
        try (Stream<Path> files = Files.list(kept)) {
            assertThat(files)
                    .allSatisfy(file -> assertThat(file)
                            .content(StandardCharsets.ISO_8859_1)
                            .doesNotContain("s3cret"));
        }
    }

    @Test
    void aScramLoginWorks() throws Exception {
        Path pipeline =
                pipeline(source(broker.sasl, filled(), LOGIN + ", 'sasl.mechanism': 'scram-sha-256'", "30s"), ROWS_OUT);

        assertThat(rows(run(Broker.STORE_PASSWORD, pipeline), "out", "k")).containsExactly("a");
    }

    @Test
    void tlsNeedsACertificateThatIsTrusted() throws Exception {
        String topic = filled();
        Files.copy(broker.keys, folder.resolve("trust.p12"));
        String trusting = "'security.protocol': 'SSL', 'ssl.truststore.location': 'trust.p12',"
                + " 'ssl.truststore.type': 'PKCS12', 'ssl.truststore.password': '${TIDELINE_SECRET}'";
        Path pipeline = pipeline(source(broker.tls, topic, trusting, "30s"), ROWS_OUT);

        Call trusted = run(Broker.STORE_PASSWORD, pipeline);
        Call locked = run("wrong-s3cret", pipeline);
        Call untrusted =
                Call.of("run", pipeline(source(broker.tls, topic, "'security.protocol': 'SSL'", "30s"), ROWS_OUT));

        assertThat(rows(trusted, "out", "k")).as(trusted.err()).containsExactly("a");
        assertThat(locked.err()).contains("trust.p12").doesNotContain("s3cret");
        assertThat(untrusted.err()).contains("TLS handshake with " + broker.tls + " failed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'sasl.jaas.config': 'x.Module required password=s3cret;' | JAAS string can load classes
            'interceptor.classes': 'x.Interceptor'                   | may not set this client property
            'config.providers': 'file'                               | may not set this client property
            'group.id': 'billing'                                    | may not set this client property
            'ssl.endpoint.identification.algorithm': ''              | may not set this client property
            'sasl.mechanism': 'GSSAPI'                               | SCRAM-SHA-256
            'ssl.key.password': 's3cret'                             | must not stand in a pipeline
            'ssl.key.password': '${HOME}'                            | must not stand in a pipeline
            'client.id': '${TIDELINE_SECRET}'                        | Only sasl.username and passwords
            'client.id': '${file:secrets.properties:s3cret}'         | Only sasl.username and passwords
            'security.protocol': 'SASL_SSL'                          | A login needs all three
            """)
    void clientPropertiesAreAnAllowList(String client, String reason) throws IOException {
        Call call = Call.of("check", pipeline(source(broker.plain, "clicks", client, "30s"), ROWS_OUT));

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains(reason).doesNotContain("s3cret");
    }

    private Call run(String secret, Path pipeline, String... options) throws Exception {
        Object[] command = Stream.concat(Stream.of("run", pipeline, "--json"), Stream.of(options))
                .toArray();
        try (Running run = new Running(folder, Map.of("TIDELINE_SECRET", secret, "TIDELINE_DEBUG", "1"), command)) {
            return run.end();
        }
    }

    private String filled() throws Exception {
        String topic = broker.newTopic(1);
        broker.send(topic, 0, event("a", 1));
        return topic;
    }

    private static String source(String servers, String topic, String client, String timeout) {
        return "{'id': 'in', 'type': 'kafka-source', 'servers': '%s', 'topic': '%s', 'stopAt': 'end', 'client': {%s}, 'timeout': '%s', %s}"
                .formatted(servers, topic, client, timeout, TIMED);
    }
}
