package org.tideline.codegen;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Plan;
import org.tideline.samples.Samples;
import org.tideline.simulator.run.Simulator;

/** A pipeline to export, with the files that it reads. */
record Case(String name, Pipeline pipeline, Map<String, byte[]> files) {
    static final Simulator SIMULATOR = new Simulator();
    private static final Path CONFORMANCE = Path.of("../cli/src/test/resources/conformance");
    private static final Path OWN = Path.of("src/test/resources/cases");

    /** This module's own, which hold what the others lack. */
    static List<Case> own() throws IOException {
        return read(OWN);
    }

    static Case own(String name) throws IOException {
        return own().stream()
                .filter(each -> each.name.equals(name + ".json"))
                .findFirst()
                .orElseThrow();
    }

    /** Its own, and of the conformance cases, samples and lessons every so many, or with {@code -Psoak} all. */
    static List<Case> spread(int stride) throws IOException {
        List<Case> others = new ArrayList<>(read(CONFORMANCE));
        Stream.of(List.of("late-clicks.json"), Samples.jobs(), Samples.lessons())
                .flatMap(List::stream)
                .forEach(name -> others.add(of(name, PipelineReader.parseValue(Samples.text(name)), Map.of())));
        int step = Boolean.getBoolean("tideline.soak") ? 1 : stride;
        Stream<Case> some = IntStream.range(0, others.size())
                .filter(index -> index % step == 0)
                .mapToObj(others::get);
        return Stream.concat(own().stream(), some)
                .filter(each -> each.name.matches(System.getProperty("tideline.cases", ".*")))
                .toList();
    }

    static Case of(String name, Object pipeline, Map<String, byte[]> files) {
        return new Case(name, PipelineReader.pipelineOf(pipeline), files);
    }

    /** A pipeline of these nodes, in JSON with single quotes. */
    static Case ofNodes(String name, String nodes) {
        return of(
                name, PipelineReader.parseValue(("{'format':1,'nodes':[" + nodes + "]}").replace('\'', '"')), Map.of());
    }

    /** Writes the files that it reads. */
    <T> T planned(Path home, Function<Plan, T> work) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.write(home.resolve(file.getKey()), file.getValue());
        }
        return SIMULATOR.run(pipeline, home, plan -> work.apply(plan.requireValid()));
    }

    Export export(Target target, Path home, String javaPackage) throws IOException {
        Export.Request request = new Export.Request(target, null, home, home.resolve("export"), javaPackage);
        return planned(home, plan -> Export.of(plan, SIMULATOR.catalogue(), request));
    }

    @Override
    public String toString() {
        return name;
    }

    private static List<Case> read(Path folder) throws IOException {
        List<Case> cases = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.filter(Files::isRegularFile).sorted().toList()) {
                PropertyTree json = PropertyTree.of(PipelineReader.parseValue(Files.readString(path)));
                Charset encoding = Charset.forName((String) json.members().getOrDefault("savedAs", "UTF-8"));
                Map<String, byte[]> files = new HashMap<>();
                PropertyTree.of(json.get("files"))
                        .members()
                        .forEach((name, text) -> files.put(name, ((String) text).getBytes(encoding)));
                if (json.get("error") == null) {
                    cases.add(of(folder.relativize(path).toString(), json.get("pipeline"), files));
                }
            }
        }
        return cases;
    }
}
