package org.tideline.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Exported jobs with their own sources and sinks, and the files that an export may not touch. */
class ExportedFilesTest {
    private static final String COUNTING = """
            {'id':'in','type':'file-source','path':'%s','eventTime':'ts','watermark':{'strategy':'bounded','delay':'1s'}},
            {'id':'by','type':'key-by','inputs':['in'],'key':'name'},
            {'id':'sum','type':'window','inputs':['by'],'window':{'kind':'tumbling','size':'10s'},'aggregates':{'total':'SUM(n)'}},
            {'id':'out','type':'sink','inputs':['sum'],'path':'%s'}""";

    @TempDir
    Path home;

    @Test
    void aJobReadsAPlainTableWhereItIsAndWritesBesideTheSinksFile() throws Throwable {
        Files.writeString(
                home.resolve("in.csv"),
                "name;ts;n\n=1+1;1700000001.5;2\n\"a;b\";1700000002;\n=1+1;1700000012;3\n\"a;b\";1700000003;9\n");
        Export export = written(Case.ofNodes("table", COUNTING.formatted("in.csv", "out.csv")), Target.FLINK_JAVA);

        assertThat(export.folder().resolve("data")).doesNotExist();
        compiled(export).runMain("--out", home.resolve("parts").toString());
        assertThat(linesBelow(home.resolve("parts")))
                .containsExactlyInAnyOrder(
                        "name,window_start,window_end,total",
                        "'=1+1,2023-11-14T22:13:20Z,2023-11-14T22:13:30Z,2",
                        "a;b,2023-11-14T22:13:20Z,2023-11-14T22:13:30Z,",
                        "'=1+1,2023-11-14T22:13:30Z,2023-11-14T22:13:40Z,3");
        assertThat(home.resolve("out.csv")).doesNotExist();
    }

    @Test
    void aFileThatFlinkWouldMisreadIsCopied() throws Throwable {
        Files.writeString(
                home.resolve("in.csv"), "name;ts;n\nann;14.03.2026 09:30:01;1,5\nann;14.03.2026 09:30:02;2,25\n");
        Export export = written(Case.ofNodes("table", COUNTING.formatted("in.csv", "out.jsonl")), Target.FLINK_JAVA);

        assertThat(export.remarks()).anyMatch(remark -> remark.located().text().contains("a copy of in.csv"));
        compiled(export)
                .runMain(
                        "--in",
                        export.folder().resolve("data/in.jsonl").toString(),
                        "--out",
                        home.resolve("parts").toString());
        assertThat(linesBelow(home.resolve("parts")))
                .containsExactly(
                        json(
                                "{'name':'ann','window_start':'2026-03-14T09:30:00Z','window_end':'2026-03-14T09:30:10Z','total':3.75}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1700000001500", "1700000001.5", "\"2023-11-14T22:13:21.5Z\""})
    void aScriptReadsJsonLinesWhereTheyAre(String time) throws Exception {
        Files.writeString(home.resolve("a b%20#.jsonl"), json("{'name':'ann','ts':" + time + ",'n':2}\n"));
        Export export =
                written(Case.ofNodes("lines", COUNTING.formatted("a b%20#.jsonl", "out.jsonl")), Target.FLINK_SQL);

        assertThat(export.files()).containsOnlyKeys("job.sql");
        ExportedSqlTest.run(Files.readString(export.folder().resolve("job.sql")));
        assertThat(linesBelow(export.folder().resolve("output/out")))
                .containsExactly(
                        json(
                                "{'name':'ann','window_start':'2023-11-14T22:13:20Z','window_end':'2023-11-14T22:13:30Z','total':2}"));
    }

    @Test
    void theExportedTestFailsWhenTheJobIsChanged() throws Throwable {
        Files.writeString(home.resolve("in.csv"), "name,ts,n\nann,1000,1\nann,11500,2\nann,12000,2\nann,9000,4\n");
        Export export = written(Case.ofNodes("table", COUNTING.formatted("in.csv", "out.csv")), Target.FLINK_JAVA);
        Path job = export.folder().resolve(pathEndingIn("/PipelineJob.java", export));
        Files.writeString(job, Files.readString(job).replace("Duration.ofSeconds(1)", "Duration.ofSeconds(3)"));

        Compiled changed = compiled(export);
        assertThatThrownBy(changed::test).isInstanceOf(AssertionError.class).hasMessageContaining("expected");
    }

    @Test
    void aFileOfThePipelineIsNeverReplaced() throws IOException {
        Path own = Files.createDirectories(home.resolve("export/data")).resolve("in.jsonl");
        Files.writeString(own, "precious");
        Case given = Case.ofNodes("clash", """
                {'id':'in','type':'inline-source','rows':[{'n':1}]},
                {'id':'out','type':'sink','inputs':['in'],'path':'export/data/in.jsonl'}""");
        Export export = given.export(Target.FLINK_SQL, home, null);

        assertThatThrownBy(export::write).hasMessageContaining("Choose another folder");
        assertThat(own).hasContent("precious");
        assertThat(export.folder().resolve("job.sql")).doesNotExist();
    }

    @Test
    void thePomHoldsAnAwkwardNameAsText() throws Exception {
        Export export = written(Case.own("awkward-names"), Target.FLINK_JAVA);

        var pom = javax.xml.parsers.DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(export.folder().resolve("pom.xml").toFile());
        assertThat(pom.getElementsByTagName("name").item(0).getTextContent())
                .isEqualTo("<订单> & \"$ {env.HOME}\" 'x' */");
        assertThat(export.files().keySet()).allMatch(path -> path.matches("[\\w/.-]+") && !path.contains(".."));
    }

    private Export written(Case given, Target target) throws IOException {
        Export export = given.export(target, home, Compiled.newPackage());
        export.write();
        return export;
    }

    private static Compiled compiled(Export export) throws IOException {
        String path = pathEndingIn("/Replay.java", export);
        return Compiled.of(
                export.folder(),
                path.replaceAll("^src/test/java/|/Replay.java$", "").replace('/', '.'));
    }

    private static String pathEndingIn(String end, Export export) {
        return export.files().keySet().stream()
                .filter(path -> path.endsWith(end))
                .findFirst()
                .orElseThrow();
    }

    private static String json(String text) {
        return text.replace('\'', '"');
    }

    /** Of the part files that Flink has finished. */
    private static List<String> linesBelow(Path folder) throws IOException {
        List<String> lines = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path part : files.filter(file -> file.getFileName().toString().startsWith("part-"))
                    .toList()) {
                lines.addAll(Files.readAllLines(part));
            }
        }
        return lines;
    }
}
