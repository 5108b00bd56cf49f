package org.tideline.codegen;

import org.tideline.codegen.graph.Clocks;
import java.util.stream.Collectors;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.ParameterizedTest;
import java.util.regex.Pattern;
import org.tideline.engine.pipeline.Pipeline;
import java.util.function.Predicate;
import org.tideline.codegen.graph.Remark;
import java.util.Set;
import org.tideline.codegen.graph.Stage;
import org.junit.jupiter.api.io.TempDir;
import java.util.TreeMap;
import org.tideline.engine.watermark.WatermarkStrategy;
import static org.assertj.core.api.Assertions.assertThat;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;
/** Exported scripts, and the Table API text of the same nodes, are run on Flink. */
class ExportedSqlTest {
    private static final Pattern STATEMENT = Pattern.compile(
            "EXECUTE STATEMENT SET(?s:.*)END;|(?:'[^']*+'|`[^`]*+`|--.*+|/\\*(?s:.*?)\\*/|[^;])++;");
    private static final Pattern LEADING_COMMENTS = Pattern.compile("(?m)\\A(?:\\s++|--.*+)*+");
    private static final Pattern SETTING = Pattern.compile("SET '([^']+)' = '(.*)';");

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
        run(Files.readString(export.folder().resolve("job.sql")).replace("'connector' = 'print'", "'connector' = 'collecting'"));
        compare(given, export);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("programs")
    void theTableApiGivesTidelinesResults(Case given) throws Throwable {
        Export export = written(given);
        String statements = given.planned(home, plan -> plan.nodes().stream()
                .filter(node -> !node.isStep() && !node.node().type().equals("key-by"))
                .map(node -> Dialect.TABLE_API.show(plan, node.id(), export.folder(), 56).code())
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
                """.formatted(javaPackage, statements.replace("\"print\"", "\"collecting\"")));
        Compiled.of(home, javaPackage).main();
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
        export.write();
        return export;
    }

    /** What a remark says can differ is compared only if watermarks, clocks and the order of sources do not matter to it. */
    private void compare(Case given, Export export) throws IOException {
        Set<String> leftOut = nodes(export, remark -> remark.kind() == Remark.Kind.LEFT_OUT);
        Set<String> doubtful = nodes(export, remark -> remark.kind() == Remark.Kind.DIFFERS || remark.text().key().matches("race|wallClock"));
        Map<String, List<Object>> expected = given.planned(home, Tables::ofTideline);
        Map<String, List<Object>> unhurried = new Case(given.name(), withoutWatermarks(given.pipeline()), given.files()).planned(home, Tables::ofTideline);
        long compared = 0;
        for (Stage sink : given.planned(home, Stage::allOf)) {
            Set<Stage> upstream = sink.ancestry();
            if (!sink.isSink() || leftOut.contains(sink.id()) || sink.options().has("path") || upstream.stream().anyMatch(Clocks::readsTheClock)) {
                continue;
            }
            boolean steady = upstream.stream().noneMatch(stage -> stage.options().has("ttl") || stage.options().is("bounded", false))
                    && counts(expected.get(sink.id())).equals(counts(unhurried.get(sink.id())))
                    && upstream.stream().noneMatch(stage -> stage.options().number("allowedLateness") > 0 || stage.options().has("emitEvery") && !stage.output().retracting());
            if (steady || upstream.stream().noneMatch(stage -> doubtful.contains(stage.id()))) {
                assertThat(counts(Tables.ofFlink(sink.id()))).as(sink.id()).isEqualTo(counts(expected.get(sink.id())));
                compared++;
            }
        }
        Verdicts.requireCompared(given, compared, export);
    }

    private static Map<String, Long> counts(List<Object> rows) {
        return rows.stream().collect(Collectors.groupingBy(String::valueOf, TreeMap::new, Collectors.counting()));
    }

    private static Set<String> nodes(Export export, Predicate<Remark> wanted) {
        return export.remarks().stream().filter(wanted).map(Remark::node).collect(Collectors.toSet());
    }

    private static Pipeline withoutWatermarks(Pipeline pipeline) {
        return pipeline.withNodes(pipeline.nodes().stream().map(node -> node.inputs().isEmpty() ? WatermarkStrategy.withNone(node) : node).toList());
    }
}
