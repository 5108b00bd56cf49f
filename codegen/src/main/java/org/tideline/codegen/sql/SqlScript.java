package org.tideline.codegen.sql;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.codegen.events.Feed;
import org.tideline.codegen.graph.Clocks;
import org.tideline.codegen.graph.Content;
import org.tideline.codegen.graph.Folders;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.graph.Remark;
import org.tideline.codegen.graph.Stage;
import org.tideline.codegen.graph.Translation;
import org.tideline.codegen.graph.Words;
import org.tideline.codegen.syntax.Identifiers;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.state.Backend;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** A plan as a table for each source and each sink, and a view for each node between them. */
public final class SqlScript {
    private static final Texts TEXTS = Texts.of(SqlScript.class);

    private final Plan plan;
    private final Translation sql = new Translation();
    private final Translation api = new Translation();
    private final Map<Port, Relation> relations = new HashMap<>();
    private final Identifiers variables = new Identifiers(List.of("tables"));
    private final Set<String> names;
    private final List<String> definitions = new ArrayList<>();
    private final List<String> inserts = new ArrayList<>();
    private final Map<String, Content> copies = new LinkedHashMap<>();
    private final Set<String> registered = new HashSet<>();
    private final Tables tables;

    /** A query with what is known of its result. */
    record View(String query, String api, @Nullable String time, boolean windowed) {}

    public SqlScript(Plan plan, Function<Stage, Feed> feeds, Folders folders) {
        this.plan = plan;
        names = new HashSet<>(plan.pipeline().nodeIds());
        List<Stage> stages = Stage.allOf(plan);
        tables = new Tables(Words.fileNames(stages), feeds, folders, Clocks.watermarkPeriod(plan, sql));
        for (Stage stage : stages) {
            if (!stage.planned().isStep()) {
                add(stage, plan.pipeline().node(stage.id()).orElseThrow().inputs(), stages);
            }
        }
    }

    /** Its remarks are also those of the Table API. */
    public Translation translation() {
        return sql;
    }

    /** Java statements, in which {@code tables} is a TableEnvironment. */
    public Map<String, List<String>> tableApi() {
        return api.code();
    }

    /** By their paths in the folder. */
    public Map<String, Content> files(String name) {
        String about = Stream.concat(
                        Stream.of(
                                TEXTS.text("script.about", name),
                                TEXTS.text("script.run"),
                                requireNonNullElse(plan.pipeline().description(), "")),
                        sql.remarks().stream().map(remark -> remark.located().text()))
                .filter(line -> !line.isBlank())
                .map(line -> Words.comment("-- ", line))
                .collect(Collectors.joining("--\n"));
        String run = inserts.size() == 1
                ? inserts.get(0)
                : "EXECUTE STATEMENT SET\nBEGIN\n\n" + String.join("\n\n", inserts) + "\n\nEND;";
        Map<String, Content> files = new LinkedHashMap<>();
        files.put(
                "job.sql",
                Content.of(String.join("\n\n", about + "\n" + settings(name), String.join("\n\n", definitions), run)
                        + "\n"));
        files.putAll(copies);
        return files;
    }

    Relation relation(Port port) {
        return requireNonNull(relations.get(port));
    }

    void connect(Port port, Relation relation) {
        relations.put(port, relation);
    }

    String variable(String name) {
        return variables.member(name, "table");
    }

    /** For a table that only serves a node's own. */
    String freeName(String wanted) {
        String name = Place.free(wanted, names);
        names.add(name);
        return name;
    }

    void view(Place place, String port, View view) {
        Port own = new Port(place.stage().id(), port);
        Relation relation = new Relation(own.toString(), variable(own.toString()), view.time, view.windowed);
        define(
                place.stage(),
                "CREATE TEMPORARY VIEW " + relation.sql() + " AS\n" + view.query + ";",
                view.api.isEmpty()
                        ? quoting(place, relation, view.query)
                        : "Table " + relation.variable() + " = " + view.api + ";");
        connect(own, relation);
    }

    void define(Stage stage, String statement, String java) {
        String about = sql.code().containsKey(stage.id())
                ? ""
                : Words.about(stage.planned().node());
        definitions.add(Words.comment("-- ", about) + statement);
        sql.add(stage, Words.comment("-- ", about) + statement);
        if (!java.isEmpty()) {
            api.add(stage, JavaText.comment(about) + java);
        }
    }

    /** For a node that adds nothing to the script: these words, and a part of a statement. */
    void explain(Stage stage, String words, String clause, String java) {
        sql.add(stage, Words.comment("-- ", words) + clause);
        api.add(stage, JavaText.comment(words) + java);
    }

    StreamShape shapeOf(Port port) {
        return plan.shapeOf(port).orElseThrow();
    }

    void insert(Stage sink, String statement) {
        inserts.add(statement);
        sql.add(sink, statement);
    }

    void copy(String path, Content content) {
        copies.put(path, content);
    }

    void remark(Stage stage, Remark.Kind kind, Message text) {
        sql.remark(stage, kind, text);
    }

    private void add(Stage stage, List<Port> inputs, List<Stage> stages) {
        Place place = new Place(stage, inputs, this);
        if (!sql.cutsOff(stage, inputs) && !sql.attempt(stage, () -> translate(place, stages))) {
            // So that the nodes which follow can still be shown, and their own faults named.
            for (String port : stage.planned().description().ports()) {
                String name = Words.oneLine(new Port(stage.id(), port).toString());
                relations.putIfAbsent(
                        new Port(stage.id(), port), new Relation(name, variable(name), Scope.ROW_TIME, true));
            }
        }
    }

    private void translate(Place place, List<Stage> stages) {
        Stage stage = place.stage();
        Gaps.check(place);
        if (stage.isSource()) {
            tables.source(place);
            return;
        }
        switch (stage.type()) {
            case "filter" -> Projections.filter(place);
            case "map" -> Projections.map(place);
            case "flat-map" -> Projections.flatMap(place);
            case "key-by" -> Projections.keyBy(place);
            case "union" -> Projections.union(place);
            case "window" -> Groupings.window(place);
            case "aggregate" -> Groupings.aggregate(place);
            case "top-n" -> RowNumbers.topN(place);
            case "deduplicate" -> RowNumbers.deduplicate(place);
            case "interval-join" -> Joins.inInterval(place);
            case "window-join" -> Joins.inWindow(place);
            case "pattern" -> new MatchRecognize(place).translate();
            case "sql" -> Queries.quote(place, stages);
            case "sink", "kafka-sink" -> tables.sink(place);
            default -> throw new Inexpressible(TEXTS.message("type.unknown", stage.type()));
        }
    }

    private String quoting(Place place, Relation result, String query) {
        String views = place.inputs().stream()
                .map(this::relation)
                .distinct()
                .filter(input -> registered.add(input.name()))
                .map(input -> "tables.createTemporaryView(%s, %s);\n"
                        .formatted(JavaText.string(input.sql()), input.variable()))
                .collect(Collectors.joining());
        return views + "Table " + result.variable() + " = tables.sqlQuery(" + JavaText.block(query) + ");";
    }

    /** Says that the Table API's catalogue has this name. */
    void registered(String name) {
        registered.add(name);
    }

    private String settings(String name) {
        Settings settings = plan.settings();
        Map<String, Object> options = new LinkedHashMap<>();
        options.put("pipeline.name", Words.oneLine(name));
        options.put("parallelism.default", settings.keyGroups().subtasks());
        options.put("pipeline.max-parallelism", settings.keyGroups().count());
        options.put("state.backend.type", settings.backend() == Backend.ROCKSDB ? "rocksdb" : "hashmap");
        if (Clocks.checkpointPeriod(plan) > 0) {
            options.put("execution.checkpointing.interval", Clocks.checkpointPeriod(plan) + " ms");
        }
        options.put("table.local-time-zone", "UTC");
        options.put("pipeline.auto-watermark-interval", tables.watermarkInterval() + " ms");
        return options.entrySet().stream()
                .map(option -> "SET '%s' = %s;"
                        .formatted(
                                option.getKey(),
                                SqlSpelling.string(option.getValue().toString())))
                .collect(Collectors.joining("\n"));
    }
}
