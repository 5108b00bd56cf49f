package org.tideline.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.simulator.run.Simulator;
import org.tideline.ui.Graphs;
import org.tideline.ui.ScriptedQuestions;
import org.tideline.ui.document.Document;
import org.tideline.ui.graph.NodeEdits;

class DocumentFilesTest {
    private static final String BY_HAND = """
            {"nodes": [{"id": "in", "type": "file-source", "path": "data/in.csv"},
                       {"type": "sink", "id": "out", "inputs": ["in"], "path": "out.csv"}]}""";

    @TempDir
    Path folder;

    private final Document document = new Document(new Simulator(), plan -> {});
    private final ScriptedQuestions questions = new ScriptedQuestions();
    private DocumentFiles files;
    private Path file;

    @BeforeEach
    void open() throws IOException {
        files = new DocumentFiles(
                document,
                questions,
                new UserSettings(folder.resolve("settings")),
                events -> {},
                questions.heard::add,
                () -> true);
        file = Files.writeString(folder.resolve("job.json"), BY_HAND);
        files.open(file);
    }

    @Test
    void aScriptOpensWithItsFilesAndIsNeverSavedOver() throws IOException {
        String sql = """
                CREATE TABLE words (word STRING) WITH ('connector' = 'filesystem', 'path' = 'words.csv', 'format' = 'csv');
                SELECT UPPER(word) AS word FROM words;
                """;
        Path script = Files.writeString(folder.resolve("words.SQL"), sql);
        files.open(script);
        assertThat(files.name()).isEqualTo("words");
        assertThat(questions.heard).singleElement().asString().contains("“words.SQL”");
        questions.file = folder.resolve("words.json");
        assertThat(files.save()).isTrue();
        assertThat(script).hasContent(sql);
        Object path = PipelineReader.read(questions.file)
                .node("words")
                .orElseThrow()
                .properties()
                .get("path");
        assertThat(folder.resolve(path.toString())).isEqualTo(folder.resolve("words.csv"));
    }

    @Test
    void aScriptThatCannotBeReadLeavesTheOpenWork() throws IOException {
        files.open(Files.writeString(folder.resolve("bad.sql"), "DROP TABLE words"));
        assertThat(questions.heard).singleElement().asString().contains("DROP");
        assertThat(files.name()).isEqualTo("job.json");
    }

    @Test
    void openThenSaveChangesNothing() {
        assertThat(files.save()).isTrue();
        assertThat(file).hasContent(BY_HAND);
    }

    @Test
    void savingElsewhereKeepsPathsRightEvenAfterUndo() throws IOException {
        edit();
        questions.file = Files.createDirectory(folder.resolve("copies")).resolve("copy");
        files.saveAs();
        assertThat(paths(PipelineReader.read(folder.resolve("copies/copy.json"))))
                .containsExactly("../data/in.csv", "../out.csv");
        assertThat(document.modifiedProperty().get()).isFalse();
        document.undo();
        assertThat(paths(document.pipeline())).containsExactly("../data/in.csv", "../out.csv");
    }

    @Test
    void theOutputsOfANewPipelineGoWhereItIsSaved() {
        files.begin(PipelineReader.parse(BY_HAND));
        questions.file = folder.resolve("new.json");
        files.save();
        List<String> paths = paths(PipelineReader.read(questions.file));
        assertThat(folder.resolve(paths.get(0)).normalize())
                .isEqualTo(Path.of("data/in.csv").toAbsolutePath());
        assertThat(paths.get(1)).isEqualTo("out.csv");
    }

    @ParameterizedTest
    @CsvSource({"CANCEL, false, false", "DISCARD, true, false", "KEEP, true, true"})
    void unsavedWorkIsAskedAbout(Questions.Answer answer, boolean left, boolean saved) throws IOException {
        edit();
        questions.answer = answer;
        assertThat(files.begin(Pipeline.EMPTY)).isEqualTo(left);
        assertThat(questions.heard).containsExactly("save job.json");
        assertThat(Files.readString(file).contains("mine")).isEqualTo(saved);
    }

    @Test
    void aSaveThatFailsKeepsTheWorkOpen() {
        files.begin(Graphs.sample());
        document.edit(pipeline -> NodeEdits.remove(pipeline, Set.of("totals")));
        questions.answer = Questions.Answer.KEEP;
        questions.file = folder.resolve("missing/job.json");
        assertThat(files.mayLeave()).isFalse();
        assertThat(questions.heard).last().asString().contains("missing");
    }

    @Test
    void changesByAnotherProgramAreNotOverwrittenUnasked() throws IOException {
        edit();
        Files.writeString(file, BY_HAND.replace("out.csv", "theirs.csv"));
        assertThat(files.save()).isFalse();
        assertThat(file).content().contains("theirs.csv");
    }

    @Test
    void aNewerFormatIsRefusedByNameAndLeftAlone() throws IOException {
        Path newer = Files.writeString(folder.resolve("newer.json"), "{\"format\": 2, \"nodes\": []}");
        files.open(newer);
        assertThat(questions.heard).singleElement().asString().contains("newer.json", "format 2");
        assertThat(document.fileProperty().get()).isEqualTo(file);
    }

    @Test
    void recentFilesOutliveTheWindowButNotTheirFiles() throws IOException {
        Path other = Files.writeString(folder.resolve("水位 线.json"), BY_HAND);
        files.open(other);
        files.open(file);
        assertThat(new UserSettings(folder.resolve("settings")).recentFiles()).containsExactly(file, other);
        Files.delete(other);
        assertThat(files.settings().recentFiles()).containsExactly(file);
    }

    @Test
    void aPasswordIsNeverSaved() throws IOException {
        Files.writeString(file, """
                {"nodes": [{"id": "in", "type": "kafka-source", "client": {"sasl.username": "ann", "linger.ms": 5,
                  "sasl.password": "hunter2", "sasl.pasword": "hunter2", "sasl.jaas.config": "password=hunter2",
                  "ssl.key.password": "${TIDELINE_KEY}"}}]}
                """);
        files.open(file);

        assertThat(files.save()).isTrue();

        assertThat(file)
                .content()
                .doesNotContain("hunter2")
                .contains("\"ann\"", "\"linger.ms\": 5", "\"sasl.password\"", "${TIDELINE_KEY}");
        assertThat(questions.heard).isEmpty();
    }

    @Test
    void whatACrashLeftIsOfferedButARunningWindowsDraftIsNot() throws IOException {
        Document next = new Document(new Simulator(), plan -> {});
        DocumentFiles nextFiles =
                new DocumentFiles(next, questions, files.settings(), events -> {}, questions.heard::add, () -> true);
        questions.answer = Questions.Answer.KEEP;
        try (Recovery crashing = new Recovery(folder, questions::tell);
                Recovery recovering = new Recovery(folder, questions::tell)) {
            crashing.watch(document);
            recovering.watch(next);
            edit();
            crashing.flush();
            nextFiles.offerDrafts(recovering);
            assertThat(questions.heard).isEmpty();

            Path orphan = Files.move(drafts()[0].toPath(), folder.resolve("recovery/999999999-1.draft"));
            nextFiles.offerDrafts(recovering);
            assertThat(questions.heard).containsExactly("recover job.json");
            assertThat(next.pipeline()).isEqualTo(document.pipeline());
            assertThat(next.fileProperty().get()).isEqualTo(file);
            assertThat(next.modifiedProperty().get()).isTrue();
            assertThat(file).hasContent(BY_HAND);
            assertThat(drafts()).hasSize(1).doesNotContain(orphan.toFile());
        }
        assertThat(drafts()).isEmpty();
    }

    private File[] drafts() {
        return folder.resolve("recovery").toFile().listFiles();
    }

    private void edit() {
        document.edit(pipeline -> pipeline.withNode("in", node -> node.withNote("mine")));
    }

    private static List<String> paths(Pipeline pipeline) {
        return pipeline.nodes().stream()
                .map(node -> (String) node.properties().get("path"))
                .toList();
    }
}
