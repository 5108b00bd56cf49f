package org.tideline.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tideline.codegen.graph.Clocks;
import org.tideline.codegen.graph.Folders;
import org.tideline.codegen.graph.Remark;
import org.tideline.codegen.graph.Stage;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.watermark.WatermarkStrategy;

/** Exported scripts, and the Table API text of the same nodes, are run on Flink. */
class ExportedSqlTest {
    private static final Pattern STATEMENT =
            Pattern.compile("EXECUTE STATEMENT SET(?s:.*)END;|(?:'[^']*+'|`[^`]*+`|--.*+|/\\*(?s:.*?)\\*/|[^;])++;");
    private static final Pattern LEADING_COMMENTS = Pattern.compile("(?m)\\A(?:\\s++|--.*+)*+");
    private static final Pattern SETTING = Pattern.compile("SET '([^']+)' = '(.*)';");

    private static final Object NONE = new Object();

    /** What each remark says, as properties of its node. */
    private static final Map<String, Map<String, Object>> CHANGES = Map.of(
            "differs.allowedLateness", Map.of("allowedLateness", NONE),
            "differs.emitEvery", Map.of("emitEvery", NONE),
            "differs.ttl", Map.of("ttl", NONE),
            "differs.lateRows", Map.of("lateRows", "join"),
            "unbounded", Map.of("bounded", true),
            "file.partitions", Map.of("partitionBy", NONE, "partitions", NONE, "watermark.idleAfter", NONE));

    @TempDir
    Path home;

    static List<Case> scripts() throws IOException {
        return Case.spread(14);
    }

    static List<Case> programs() throws IOException {
        return Case.spread(70);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("scripts")
    void aScriptGivesTidelinesResults(Case given) throws Exception {
        Export export = written(given);
        run(Files.readString(export.folder().resolve("job.sql"))
                .replace("'connector' = 'print'", "'connector' = 'collecting'"));
        compare(given, export);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("programs")
    void theTableApiGivesTidelinesResults(Case given) throws Throwable {
        Export export = written(given);
        String statements = given.planned(
                home,
                plan -> plan.nodes().stream()
                        .filter(node -> !node.isStep() && !node.node().type().equals("key-by"))
                        .map(node -> Dialect.TABLE_API
                                .show(plan, node.id(), new Folders(home, export.folder()), 56)
                                .code())
                        .collect(Collectors.joining("\n")));
        String javaPackage = Compiled.newPackage();
        Files.writeString(Files.createDirectories(home.resolve("src")).resolve("Job.java"), """
                package %s;
                import static org.apache.flink.table.api.Expressions.*;
                import org.apache.flink.table.api.*;
                public class Job {
                    public static void main(String[] args) throws Exception {
                        TableEnvironment tables = TableEnvironment.create(EnvironmentSettings.inStreamingMode());
                        tables.getConfig().set("table.local-time-zone", "UTC").set("parallelism.default", "1")
                                .set("pipeline.auto-watermark-interval", "0 ms").set("table.dml-sync", "true");
                %s
                    }
                }
                """.formatted(
                        javaPackage, statements.replace("\"print\"", "\"collecting\"")));
        Compiled.of(home, javaPackage).runMain();
        compare(given, export);
    }

    /** As the SQL client does. */
    static void run(String script) throws Exception {
        SharedCluster.enter();
        TableEnvironment tables = TableEnvironment.create(EnvironmentSettings.inStreamingMode());
        String rest = script;
        while (!rest.isBlank()) {
            rest = LEADING_COMMENTS.matcher(rest).replaceFirst("");
            Matcher statement = STATEMENT.matcher(rest);
            assertThat(statement.lookingAt()).as(rest).isTrue();
            Matcher setting = SETTING.matcher(statement.group());
            if (!setting.matches()) {
                tables.executeSql(statement.group()).await();
            } else if (!setting.group(2).equals("rocksdb")) {
                // Flink's fork of RocksDB cannot share a class path with the engine's.
                tables.getConfig().set(setting.group(1), setting.group(2).replace("''", "'"));
            }
            rest = rest.substring(statement.end());
        }
    }

    private Export written(Case given) throws IOException {
        CollectingConnector.ROWS.clear();
        Export export = given.export(Target.FLINK_SQL, home, null);
        Verdicts.requireExported(given, Target.FLINK_SQL, export);
        // Its script would connect to a broker that is not the tests' own. ExportedNetworkTest runs such nodes.
        Assumptions.assumeTrue(
                given.pipeline().nodes().stream().noneMatch(node -> node.type().startsWith("kafka-")),
                "exported, but not run: it names a broker");
        export.write();
        return export;
    }

    /** With Tideline's results for the pipeline as the remarks say that it was changed. */
    private void compare(Case given, Export export) throws IOException {
        Set<String> leftOut = nodes(
                export,
                remark -> remark.kind() == Remark.Kind.LEFT_OUT
                        && remark.text().key().equals("node.cutOff"));
        Set<String> racing = nodes(export, remark -> remark.text().key().equals("race"));
        Pipeline changed = given.pipeline();
        for (Remark remark : export.remarks()) {
            for (Map.Entry<String, Object> change :
                    CHANGES.getOrDefault(remark.text().key(), Map.of()).entrySet()) {
                changed = changed.withNode(
                        remark.node(),
                        node -> node.withProperty(
                                change.getKey(), change.getValue() == NONE ? null : change.getValue()));
            }
        }
        Map<String, List<Object>> expected = tablesOf(given, changed, node -> WatermarkStrategy.withoutPeriod(node));
        Map<String, List<Object>> actual = tablesOf(given, changed, node -> node);
        Map<String, List<Object>> unhurried = tablesOf(given, changed, WatermarkStrategy::withNone);
        long compared = 0;
        for (Stage sink : given.planned(home, Stage::allOf)) {
            Set<Stage> upstream = sink.ancestry();
            if (!sink.isSink()
                    || leftOut.contains(sink.id())
                    || upstream.stream().anyMatch(Clocks::readsTheClock)) {
                continue;
            }
            // Where chance decides when watermarks come, only results that do not depend on them can be compared.
            boolean byChance = upstream.stream()
                    .anyMatch(stage -> racing.contains(stage.planned().owner())
                            || stage.options().number("watermark.every") > 0);
            Map<String, Long> wanted = counts(expected.get(sink.id()));
            if (!byChance
                    || Stream.of(actual, unhurried)
                            .allMatch(other -> counts(other.get(sink.id())).equals(wanted))) {
                assertThat(counts(Tables.ofFlink(sink.id()))).as(sink.id()).isEqualTo(wanted);
                compared++;
            }
        }
        Verdicts.requireCompared(given, compared, export);
    }

    private Map<String, List<Object>> tablesOf(Case given, Pipeline pipeline, UnaryOperator<Node> ofSources)
            throws IOException {
        List<Node> nodes = pipeline.nodes().stream()
                .map(node -> node.inputs().isEmpty() ? ofSources.apply(node) : node)
                .toList();
        return new Case(given.name(), pipeline.withNodes(nodes), given.files()).planned(home, Tables::ofTideline);
    }

    private static Map<String, Long> counts(List<Object> rows) {
        return rows.stream().collect(Collectors.groupingBy(String::valueOf, TreeMap::new, Collectors.counting()));
    }

    private static Set<String> nodes(Export export, Predicate<Remark> wanted) {
        return export.remarks().stream().filter(wanted).map(Remark::node).collect(Collectors.toSet());
    }
}
