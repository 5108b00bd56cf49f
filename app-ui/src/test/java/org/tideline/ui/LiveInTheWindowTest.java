package org.tideline.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.ui.files.Questions;

/** A socket with two partitions, from the first connection to a saved recording. */
class LiveInTheWindowTest extends InTheWindow {
    private static final String PIPELINE = """
            {"nodes": [
              {"id": "in", "type": "socket-source", "host": "127.0.0.1", "port": %d, "eventTime": "t",
               "partitionBy": "p", "partitions": ["east", "west"]},
              {"id": "win", "type": "window", "inputs": ["in"], "window": {"kind": "tumbling", "size": "10s"},
               "aggregates": {"n": "COUNT(*)"}},
              {"id": "out", "type": "sink", "inputs": ["win"], "path": "out.csv"}]}
            """;

    @AutoClose
    private ServerSocket server;

    @AutoClose
    private Socket client;

    @BeforeEach
    void openPipeline() throws IOException {
        server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        Pipeline pipeline = PipelineReader.parse(PIPELINE.formatted(server.getLocalPort()));
        interact(() -> document.open(pipeline, folder.resolve("live.json")));
        awaitInBar("Not connected");
    }

    @Test
    void connectingShowsTheSlowestPartitionAndTheSavedInputReplays() throws IOException {
        server.setSoTimeout(200);
        assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);

        connect("#connect");
        send("east", 1);
        send("east", 25);
        awaitInBar("west · none yet · holds the rest back");
        send("west", 12);
        awaitInBar("holds the rest back by 13");

        clickOn(find("#pause-live"));
        send("west", 40);
        awaitInBar("4 records");
        assertThat(bar()).contains("by 13");
        clickOn(find("#pause-live"));
        awaitInBar("holds the rest back by 15");

        clickOn(find("#disconnect"));
        awaitInBar("Disconnected");
        List<String> live = results();
        questions.file = folder.resolve("saved.jsonl");
        interact(((Button) find("#save-input"))::fire);
        await(() -> "saved.jsonl"
                .equals(document.pipeline().nodes().get(0).properties().get("recording")));
        interact(((Button) find("#forget-input"))::fire);
        awaitInBar("This is a recording");

        assertThat(results()).hasSize(2).isEqualTo(live);
        assertThat(folder.resolve("out.csv")).doesNotExist();
    }

    @Test
    void theFieldsCanBeKeptAndOnlyARunForRealWrites() throws IOException {
        connect("#connect");
        send("east", 1);
        client.close();
        awaitInBar("The input has ended");
        awaitInBar("Keep these fields");
        interact(((Button) find("#keep-fields"))::fire);
        settle();
        interact(((Button) find("#forget-input"))::fire);
        awaitInBar("These are sample events");
        assertThat(property("in", "columns.t")).isEqualTo("TIMESTAMP");

        interact(((Button) find("#run-for-real"))::fire);
        assertThat(questions.heard).singleElement().asString().contains("out.csv");
        assertThat(bar()).contains("Not connected");
        questions.answer = Questions.Answer.DISCARD;
        connect("#run-for-real");
        send("east", 31);
        client.close();
        awaitInBar("Wrote 1 row to out.csv");

        assertThat(folder.resolve("out.csv")).content().contains("1970-01-01T00:00:30Z");
    }

    @Test
    void inputThatIsInNoFileIsNotDroppedUnasked() throws IOException {
        connect("#connect");
        send("east", 1);
        send("east", 25);
        awaitInBar("2 records");
        interact(() -> document.edit(pipeline -> pipeline.withNode("in", node -> node.withProperty("port", 1L))));
        awaitInBar("set aside");
        settle();
        assertThat(results()).isEmpty();
        interact(document::undo);
        awaitInBar("holds the rest back");
        await(() -> find("#connect").isVisible());

        interact(((Button) find("#connect"))::fire);
        push(KeyCode.SHORTCUT, KeyCode.N);

        await(() -> questions.heard.size() == 2);
        assertThat(questions.heard).allMatch(question -> question.startsWith("2 records that were received"));
        assertThat(bar()).contains("2 records");
        questions.file = folder.resolve("saved.jsonl");
        interact(((Button) find("#save-input"))::fire);
        await(() -> document.modifiedProperty().get());
        connect("#connect");
        assertThat(questions.heard).hasSize(2);
    }

    @Test
    void thePartitionsThatHaveArrivedAreListedAtAClick() throws IOException {
        interact(() -> {
            document.edit(pipeline -> pipeline.withNode("in", node -> node.withProperty("partitions", null)));
            document.selectedNodeProperty().set("in");
        });
        settle();
        connect("#connect");
        send("west", 1);
        send("east", 25);
        await(() -> textsIn(find(".faults")).contains("List the 2 seen so far: east, west"));

        clickOn(find("#list-partitions"));

        assertThat(property("in", "partitions")).isEqualTo(List.of("east", "west"));
        awaitInBar("holds the rest back by 24");
    }

    @Test
    void aRefusedConnectionIsExplained() throws IOException {
        server.close();

        clickOn(find("#connect"));

        awaitInBar("does not take the connection");
        assertThat(bar()).contains("Connect");
    }

    private void connect(String button) throws IOException {
        interact(((Button) find(button))::fire);
        server.setSoTimeout(30_000);
        client = server.accept();
    }

    private void send(String partition, long second) throws IOException {
        client.getOutputStream()
                .write("{\"p\": \"%s\", \"t\": %d}\n"
                        .formatted(partition, second * 1000)
                        .getBytes(UTF_8));
    }

    /** Each with its moment, of a run of the plan that the window shows. */
    private List<String> results() {
        List<String> rows = new ArrayList<>();
        Plan plan = onUi(() -> document.planProperty().get());
        try (Job job = new JobSetup(plan)
                .writingTo(target -> (at, row) -> rows.add(at + " " + row))
                .start()) {
            job.steps(Long.MAX_VALUE);
        }
        return rows;
    }

    private String bar() {
        return String.join(" | ", textsIn(find("#live-bar")));
    }

    private void awaitInBar(String text) {
        await(() -> bar().contains(text));
    }
}
