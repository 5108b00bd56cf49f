package org.tideline.codegen.datastream;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;
import org.tideline.codegen.events.JsonLines;
import org.tideline.codegen.events.Sample;
import org.tideline.codegen.graph.Content;
import org.tideline.codegen.graph.Remark;
import org.tideline.codegen.graph.Words;
import org.tideline.codegen.syntax.Imports;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.data.Change;
import org.tideline.engine.data.Row;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.state.Backend;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** The files of a Maven project: the job with its classes, its events, and a test against Tideline's results. */
public final class JavaProject {
    private static final Texts TEXTS = Texts.of(JavaProject.class);

    private final Plan plan;
    private final DataStreamJob job;
    private final String name;
    private final String javaPackage;
    private final String jobClass;
    private final Map<String, Content> files = new LinkedHashMap<>();

    public JavaProject(Plan plan, DataStreamJob job, String name, String javaPackage) {
        this.plan = plan;
        this.job = job;
        this.name = name;
        this.javaPackage = javaPackage;
        jobClass = job.classes().name(name, "pipeline", "Job");
    }

    /** By their paths in the project. */
    public Map<String, Content> files(Catalogue catalogue) {
        List<Sources.Inlet> inlets = job.sources().inlets();
        Sample sample = new Sample(
                plan, catalogue, inlets.stream().map(Sources.Inlet::feed).toList());
        Map<String, String> tests =
                Map.of(jobClass + "Test", test(sample), "Replay", new Template("support/Replay").fill());
        Map<String, String> classes = new TreeMap<>(job.classes().sources());
        classes.put(jobClass, mainClass());
        classes.putAll(SupportClasses.neededBy(
                Stream.concat(classes.values().stream(), tests.values().stream())
                        .toList(),
                plan.settings().zone()));
        files.put("pom.xml", Content.of(pom(Imports.typesIn(String.join("\n", classes.values())))));
        files.put("README.md", Content.of(readme()));
        classes.forEach((type, source) ->
                files.put(path("main/java", type + ".java"), Content.of(Imports.file(javaPackage, source))));
        new TreeMap<>(tests)
                .forEach((type, source) ->
                        files.put(path("test/java", type + ".java"), Content.of(Imports.file(javaPackage, source))));
        files.put(path("test/resources", "events.jsonl"), lines(sample.events()));
        inlets.forEach(inlet -> inlet.copy()
                .ifPresent(copy -> files.put(copy, out -> inlet.feed().copyTo(out, JsonLines.Times.ISO))));
        return files;
    }

    private String mainClass() {
        List<Sources.Inlet> inlets = job.sources().inlets();
        List<Outlets.Outlet> outlets = job.outlets().all();
        String sources = block(inlets, Sources.Inlet::opening, "\n\n", 8);
        String sinks = block(outlets, Outlets.Outlet::closing, "\n", 8);
        return new Template("job")
                .with(
                        "about",
                        JavaText.comment(requireNonNullElse(plan.pipeline().description(), "")))
                .with("class", jobClass)
                .with("name", JavaText.string(name))
                .with("parameters", JavaText.codeOnly(sources + sinks).contains("parameters."))
                .with("sources", sources)
                .with("sinks", sinks)
                .with("arguments", listed(inlets, inlet -> inlet.wire().variable()))
                .with(
                        "inputs",
                        listed(inlets, inlet -> "DataStream<" + inlet.wire().type() + "> " + inlet.wire()))
                .with(
                        "components",
                        listed(outlets, outlet -> "DataStream<" + outlet.wire().type() + "> " + outlet.name()))
                .with("outputs", listed(outlets, outlet -> outlet.wire().variable()))
                .with("statements", block(job.statements(), statement -> statement, "\n", 8))
                .with("watermarks", block(inlets, Sources.Inlet::method, "\n\n", 4))
                .with("settings", JobSettings.of(plan, job.translation()))
                .fill();
    }

    private String test(Sample sample) {
        List<Map<String, Object>> sinks = new ArrayList<>();
        for (Outlets.Outlet outlet : job.outlets().all()) {
            Optional<Message> doubt = sample.doubtAbout(outlet.stage());
            doubt.ifPresent(why ->
                    job.translation().remark(outlet.stage(), Remark.Kind.NOTE, TEXTS.message("test.disabled", why)));
            RowType type = outlet.wire().type();
            String expected = "expected/" + outlet.file() + ".jsonl";
            files.put(
                    path("test/resources", expected),
                    lines(sample.tableOf(outlet.stage()).stream()
                            .map(row -> withChange(row, type))
                            .toList()));
            sinks.add(Map.of(
                    "name",
                    outlet.name(),
                    "file",
                    outlet.file(),
                    "type",
                    type,
                    "changelog",
                    type.changelog(),
                    "doubt",
                    doubt.map(why -> JavaText.string(why.text())).orElse("")));
        }
        List<Map<String, Object>> sources = job.sources().inlets().stream()
                .map(inlet -> Map.<String, Object>of(
                        "id", JavaText.string(inlet.feed().source().id()),
                        "type", inlet.wire().type(),
                        "variable", inlet.wire(),
                        "watermarks", inlet.watermarks(),
                        "bounded", !inlet.feed().source().options().is("bounded", false)))
                .toList();
        return new Template("test")
                .with("class", jobClass)
                .with("sources", sources)
                .with("sinks", sinks)
                .with(
                        "arguments",
                        listed(job.sources().inlets(), inlet -> inlet.wire().variable()))
                .fill();
    }

    private String pom(Set<String> types) {
        return new Template("pom")
                .with("package", javaPackage)
                .with("artifact", Words.slug(name, "pipeline"))
                .with("name", StringEscapeUtils.escapeXml10(Words.oneLine(name).replace("${", "$ {")))
                .with("class", jobClass)
                .with("provided", providedLibraries(types))
                .with("csv", types.contains("CsvFormat"))
                .with("kafka", types.contains("KafkaJson"))
                .fill();
    }

    /** Those that a Flink cluster brings. */
    private List<String> providedLibraries(Set<String> types) {
        List<String> libraries =
                new ArrayList<>(List.of("flink-streaming-java", "flink-clients", "flink-connector-files"));
        if (types.contains("KafkaJson")) {
            libraries.add("flink-connector-base");
        }
        if (types.contains("CEP")) {
            libraries.add("flink-cep");
        }
        if (plan.settings().backend() == Backend.ROCKSDB) {
            libraries.add("flink-statebackend-rocksdb");
        }
        return libraries;
    }

    private String readme() {
        return new Template("readme")
                .with("name", markdown(name))
                .with("artifact", Words.slug(name, "pipeline"))
                .with("class", jobClass)
                .with("events", Sample.MOST_EVENTS)
                .with("remarked", !job.translation().remarks().isEmpty())
                .with(
                        "remarks",
                        job.translation().remarks().stream()
                                .map(remark -> markdown(remark.located().text()))
                                .toList())
                .fill();
    }

    private String path(String root, String file) {
        return "src/" + root + "/" + javaPackage.replace('.', '/') + "/" + file;
    }

    private static Map<String, ?> withChange(Row row, RowType type) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        if (type.changelog()) {
            fields.put(Classes.changeField(type.schema()), Change.INSERT.symbol());
        }
        fields.putAll(row.byName());
        return fields;
    }

    private static Content lines(List<? extends Map<String, ?>> objects) {
        return out -> {
            try (JsonLines lines = new JsonLines(out, JsonLines.Times.ISO)) {
                objects.forEach(lines::write);
            }
        };
    }

    private static String markdown(String text) {
        return Words.oneLine(text).replaceAll("[\\\\`*_\\[\\]<>&#|~!]", "\\\\$0");
    }

    private static <T> String listed(List<T> items, Function<T, String> java) {
        return items.stream().map(java).collect(Collectors.joining(", "));
    }

    private static <T> String block(List<T> items, Function<T, String> java, String between, int indent) {
        return items.stream()
                .map(java)
                .collect(Collectors.joining(between))
                .indent(indent)
                .stripTrailing();
    }
}
