package org.tideline.ui.form;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.simulator.importing.FileImport;
import org.tideline.simulator.run.Simulator;
import org.tideline.ui.document.Document;

class EventFileGuessesTest {
    private static final String BEHIND = "c,2024-01-01T10:00:01.500Z,30\n";

    private final BlockingQueue<Runnable> outcomes = new LinkedBlockingQueue<>();

    @TempDir
    Path folder;

    private final Document document = new Document(new Simulator(), plan -> {});

    @Test
    void aNewSourceTakesItsIdAndEventTimeFromTheFile() throws Exception {
        pick(source("file-source-2")).run();
        assertThat(shown().id()).isEqualTo("my-orders");
        assertThat(shown().properties().get("eventTime")).isEqualTo("ts");
    }

    @Test
    void aFileOutOfOrderGetsADelayThoughTheSourceIsEditedMeanwhile() throws Exception {
        pick(source("file-source", BEHIND)).run();
        document.edit(pipeline -> pipeline.withNode("my-orders", it -> it.withLabel("Orders")));
        outcome().run();

        assertThat(shown().properties().get("watermark.strategy")).isEqualTo("bounded");
        assertThat(shown().properties().get("watermark.delay")).isEqualTo("2s");
    }

    @Test
    void aFileInOrderGetsNoDelay() throws Exception {
        pick(source("file-source")).run();
        outcome().run();

        assertThat(shown().properties().get("watermark")).isNull();
    }

    @Test
    void aWatermarkThatTheUserSetsMeanwhileStays() throws Exception {
        pick(source("file-source", BEHIND)).run();
        Runnable delay = outcome();
        document.edit(
                pipeline -> pipeline.withNode("my-orders", it -> it.withProperty("watermark.strategy", "monotonous")));
        delay.run();

        assertThat(shown().properties().get("watermark.strategy")).isEqualTo("monotonous");
    }

    @Test
    void anIdThatTheUserChoseStays() throws Exception {
        pick(source("mine")).run();

        assertThat(shown().id()).isEqualTo("mine");
    }

    @Test
    void aSourceThatWasEditedMeanwhileIsLeftAlone() throws Exception {
        Runnable outcome = pick(source("file-source"));
        document.edit(pipeline -> pipeline.withNode("my-orders", it -> it.withProperty("path", "other.csv")));
        outcome.run();
        assertThat(shown().properties().members()).containsOnlyKeys("path").containsValue("other.csv");
    }

    @Test
    void theFirstSaveMakesThePickedPathRelative() throws Exception {
        pick(source("file-source")).run();
        document.savedAs(folder.resolve("job.json"));
        assertThat(shown().properties().get("path")).isEqualTo("My orders.csv");
    }

    private Node source(String id, String... moreLines) throws IOException {
        Files.writeString(
                file(),
                "order,ts,amount\na,2024-01-01T10:00:01Z,10\nb,2024-01-01T10:00:03Z,20\n" + String.join("", moreLines));
        return FileImport.sourceOf(file().toString()).withId(id);
    }

    private Path file() {
        return folder.resolve("My orders.csv");
    }

    private Runnable pick(Node source) throws InterruptedException {
        document.open(Pipeline.EMPTY.withNodes(List.of(source)), null);
        EventFileGuesses guesses = new EventFileGuesses(document, outcomes::add);
        guesses.guess(guesses.nameAfter(source, file()));
        return outcome();
    }

    private Runnable outcome() throws InterruptedException {
        return requireNonNull(outcomes.poll(30, TimeUnit.SECONDS));
    }

    private Node shown() {
        return document.pipeline().nodes().get(0);
    }
}
