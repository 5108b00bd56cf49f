package org.tideline.simulator.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;

/** A real Kafka broker in this process, on loopback, which all tests share. It has plain, SASL and TLS listeners. */
public final class Broker {
    public static final String USER = "ann";

    /** With all that could end a JAAS string early. */
    public static final String PASSWORD = "s3cret\" \\ debug=\"true\";";

    public static final String STORE_PASSWORD = "store-s3cret";

    private static Broker shared;

    public final String plain = "127.0.0.1:" + freePort();
    public final String sasl = "127.0.0.1:" + freePort();
    public final String tls = "127.0.0.1:" + freePort();
    public final Path keys;
    private final String controller = "127.0.0.1:" + freePort();
    private final Path logs;
    private final AtomicInteger topics = new AtomicInteger();
    private final Admin admin;
    private KafkaRaftServer server;

    private Broker() throws Exception {
        Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "broker")
                .toAbsolutePath();
        logs = folder.resolve("logs");
        keys = folder.resolve("keys.p12");
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        String options = "-genkeypair -keyalg EC -dname CN=broker -ext SAN=ip:127.0.0.1 -storepass " + STORE_PASSWORD;
        Process making = new ProcessBuilder(
                        Stream.concat(Stream.of(keytool, "-keystore", keys.toString()), Stream.of(options.split(" ")))
                                .toList())
                .start();
        assertThat(making.waitFor()).isZero();
        new Formatter()
                .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
                .setNodeId(1)
                .setClusterId(Uuid.randomUuid().toString())
                .setControllerListenerName("CONTROLLER")
                .setMetadataLogDirectory(logs.toString())
                .setScramArguments(List.of("SCRAM-SHA-256=[name=" + USER + ",password=" + STORE_PASSWORD + "]"))
                .addDirectory(logs.toString())
                .run();
        start();
        admin = Admin.create(Map.of("bootstrap.servers", plain));
    }

    public static synchronized Broker shared() {
        try {
            shared = shared == null ? new Broker() : shared;
            return shared;
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    /** A loopback port that was reserved and closed again. */
    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void start() {
        Properties settings = new Properties();
        String escaped = PASSWORD.replace("\\", "\\\\").replace("\"", "\\\"");
        """
        process.roles=broker,controller
        node.id=1
        controller.listener.names=CONTROLLER
        controller.quorum.voters=1@%4$s
        listeners=PLAINTEXT://%1$s,SASL_PLAINTEXT://%2$s,SSL://%3$s,CONTROLLER://%4$s
        listener.security.protocol.map=PLAINTEXT:PLAINTEXT,SASL_PLAINTEXT:SASL_PLAINTEXT,SSL:SSL,CONTROLLER:PLAINTEXT
        sasl.enabled.mechanisms=PLAIN,SCRAM-SHA-256
        listener.name.sasl_plaintext.plain.sasl.jaas.config=%5$s.plain.PlainLoginModule required user_ann="%6$s";
        listener.name.sasl_plaintext.scram-sha-256.sasl.jaas.config=%5$s.scram.ScramLoginModule required;
        ssl.keystore.type=PKCS12
        ssl.keystore.location=%7$s
        ssl.keystore.password=%8$s
        log.dirs=%9$s
        log.retention.ms=-1
        log.index.size.max.bytes=65536
        log.cleaner.backoff.ms=100
        log.cleaner.dedupe.buffer.size=2097152
        offsets.topic.replication.factor=1
        transaction.state.log.replication.factor=1
        transaction.state.log.min.isr=1
        transaction.state.log.num.partitions=1
        broker.heartbeat.interval.ms=200
        broker.session.timeout.ms=20000
        controller.quorum.election.timeout.ms=200
        num.network.threads=1
        num.io.threads=2
        """.formatted(
                        plain,
                        sasl,
                        tls,
                        controller,
                        "org.apache.kafka.common.security",
                        escaped,
                        keys,
                        STORE_PASSWORD,
                        logs)
                .lines()
                .map(line -> line.split("=", 2))
                .forEach(pair -> settings.put(pair[0], pair[1]));
        server = new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
        server.startup();
    }

    public void stop() {
        server.shutdown();
        server.awaitShutdown();
    }

    public Admin admin() {
        return admin;
    }

    public String newTopic(int partitions) throws Exception {
        return newTopic(partitions, Map.of());
    }

    public String newTopic(int partitions, Map<String, String> settings) throws Exception {
        String name = "topic-" + topics.incrementAndGet();
        admin.createTopics(List.of(new NewTopic(name, partitions, (short) 1).configs(settings)))
                .all()
                .get();
        awaitPartitions(name, partitions);
        return name;
    }

    /** Until each has a leader that takes records. */
    public void awaitPartitions(String topic, int count) throws Exception {
        try (KafkaConsumer<String, String> consumer = consumer()) {
            consumer.endOffsets(IntStream.range(0, count)
                    .mapToObj(number -> new TopicPartition(topic, number))
                    .toList());
        }
    }

    public KafkaProducer<String, byte[]> producer(Map<String, Object> settings) {
        Map<String, Object> all = new HashMap<>(settings);
        all.put("bootstrap.servers", plain);
        return new KafkaProducer<>(all, new StringSerializer(), new ByteArraySerializer());
    }

    /** In these values ' stands for ". */
    public void send(String topic, int partition, String... values) throws Exception {
        send(Stream.of(values)
                .map(value -> record(topic, partition, null, null, value))
                .toList());
    }

    public void send(List<ProducerRecord<String, byte[]>> records) throws Exception {
        try (KafkaProducer<String, byte[]> producer = producer(Map.of())) {
            for (Future<?> sent : records.stream().map(producer::send).toList()) {
                sent.get();
            }
        }
    }

    public static ProducerRecord<String, byte[]> record(
            String topic, int partition, Long time, String key, String value) {
        return new ProducerRecord<>(
                topic,
                partition,
                time,
                key,
                value == null ? null : value.replace('\'', '"').getBytes(UTF_8));
    }

    /** All that a topic of one partition holds now. */
    public List<ConsumerRecord<String, String>> read(String topic) {
        List<ConsumerRecord<String, String>> records = new ArrayList<>();
        TopicPartition partition = new TopicPartition(topic, 0);
        try (KafkaConsumer<String, String> consumer = consumer()) {
            consumer.assign(List.of(partition));
            long end = consumer.endOffsets(List.of(partition)).get(partition);
            while (consumer.position(partition) < end) {
                consumer.poll(Duration.ofMillis(100)).forEach(records::add);
            }
        }
        return records;
    }

    public List<String> values(String topic) {
        return read(topic).stream().map(ConsumerRecord::value).toList();
    }

    private KafkaConsumer<String, String> consumer() {
        return new KafkaConsumer<>(
                Map.of(
                        "bootstrap.servers",
                        plain,
                        "auto.offset.reset",
                        "earliest",
                        "allow.auto.create.topics",
                        false,
                        "fetch.max.wait.ms",
                        20),
                new StringDeserializer(),
                new StringDeserializer());
    }
}
