package org.tideline.codegen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tideline.simulator.kafka.Broker;

/** Exported jobs against a real broker and a socket, both on loopback. */
class ExportedNetworkTest {
    private static final String COUNTING = """
            {'id':'in','type':'kafka-source','servers':'%1$s','topic':'%2$s','stopAt':'end','metadata':true,'eventTime':'ts',
             'timeFormat':'epoch-s','rows':[{'name':'ann','ts':1,'n':1}],'client':{%4$s}},
            {'id':'by','type':'key-by','inputs':['in'],'key':'name'},
            {'id':'sum','type':'window','inputs':['by'],'window':{'kind':'tumbling','size':'10s'},
             'aggregates':{'total':'SUM(n)','part':'MAX(kafka_partition)','label':'MAX(kafka_key)'}},
            {'id':'out','type':'kafka-sink','inputs':['sum'],'servers':'%1$s','topic':'%3$s','key':'name','timestamp':'event-time'}""";

    @TempDir
    Path home;

    @ParameterizedTest
    @EnumSource
    void aJobReadsOneTopicAndWritesAnother(Target target) throws Throwable {
        Broker broker = Broker.shared();
        String events = broker.newTopic(2);
        String results = broker.newTopic(1);
        broker.send(List.of(
                Broker.record(events, 0, null, "k1", "{'name':'ann','ts':1,'n':2}"),
                Broker.record(events, 0, null, "k2", "{'name':'ann','ts':25,'n':5}"),
                Broker.record(events, 1, null, "k3", "{'name':'ann','ts':3,'n':4}")));
        String javaPackage = Compiled.newPackage();
        Export export = Case.ofNodes(
                        "kafka", COUNTING.formatted(broker.plain, events, results, "'client.id':'exported'"))
                .export(target, home, javaPackage);
        export.write();

        if (target == Target.FLINK_JAVA) {
            Compiled job = Compiled.of(export.folder(), javaPackage);
            assertThat(job.test()).isOne();
            job.runMain();
        } else {
            ExportedSqlTest.run(Files.readString(export.folder().resolve("job.sql")));
        }
        assertThat(broker.read(results))
                .extracting(record -> record.timestamp() + " " + record.key() + " "
                        + record.value().replace('"', '\''))
                .containsExactly(
                        "9999 ann {'name':'ann','window_start':'1970-01-01T00:00:00Z','window_end':'1970-01-01T00:00:10Z','total':6,'part':1,'label':'k3'}",
                        "29999 ann {'name':'ann','window_start':'1970-01-01T00:00:20Z','window_end':'1970-01-01T00:00:30Z','total':5,'part':0,'label':'k2'}");
    }

    @ParameterizedTest
    @EnumSource
    void aSecretStaysTheNameOfItsVariable(Target target) throws Throwable {
        String client =
                "'security.protocol':'SASL_PLAINTEXT','sasl.username':'ann','sasl.password':'${TIDELINE_NEVER_SET}'";
        String javaPackage = Compiled.newPackage();
        Export export = Case.ofNodes("login", COUNTING.formatted("127.0.0.1:" + Broker.freePort(), "a", "b", client))
                .export(target, home, javaPackage);
        export.write();

        if (target == Target.FLINK_JAVA) {
            Compiled job = Compiled.of(export.folder(), javaPackage);
            assertThatThrownBy(job::runMain).hasMessage("Set the environment variable TIDELINE_NEVER_SET");
        } else {
            assertThat(export.folder().resolve("job.sql"))
                    .content(UTF_8)
                    .contains("username=\"ann\" password=\"${TIDELINE_NEVER_SET}\";'");
        }
    }

    @Test
    void aJobReadsASocket() throws Throwable {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            CompletableFuture<Void> served = CompletableFuture.runAsync(() -> {
                try (Socket client = server.accept()) {
                    client.getOutputStream().write("to be\n\nor not\n".getBytes(UTF_8));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
            String results = Broker.shared().newTopic(1);
            String javaPackage = Compiled.newPackage();
            Export export = Case.ofNodes("socket", """
                    {'id':'in','type':'socket-source','host':'127.0.0.1','port':%s,'format':'text'},
                    {'id':'day','type':'window','inputs':['in'],'window':{'kind':'session','gap':'1d'},'aggregates':{'lines':'COUNT(*)'}},
                    {'id':'only','type':'map','inputs':['day'],'keep':['lines']},
                    {'id':'out','type':'kafka-sink','inputs':['only'],'servers':'%s','topic':'%s'}""".formatted(server.getLocalPort(), Broker.shared().plain, results))
                    .export(Target.FLINK_JAVA, home, javaPackage);
            export.write();

            Compiled.of(export.folder(), javaPackage).runMain();
            served.get();
            assertThat(Broker.shared().values(results)).containsExactly("{\"lines\":2}");
        }
    }
}
