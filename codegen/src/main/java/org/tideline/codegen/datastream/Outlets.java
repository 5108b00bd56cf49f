package org.tideline.codegen.datastream;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tideline.codegen.graph.Remark;
import org.tideline.codegen.graph.Stage;
import org.tideline.codegen.graph.Words;
import org.tideline.codegen.syntax.Chains;
import org.tideline.codegen.syntax.Identifiers;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.nodes.sink.SinkType;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.text.Texts;

/** The job's sinks. The main method attaches them, and a test collects their rows instead. */
final class Outlets {
    private static final Texts TEXTS = Texts.of(Outlets.class);

    private final Identifiers names = new Identifiers(List.of("runTheJob"));
    private final Map<String, String> fileNames;
    private final List<Outlet> outlets = new ArrayList<>();

    /**
     * One sink.
     *
     * @param name of its stream among the job's results
     * @param file its name in paths
     * @param closing the statement that attaches it
     */
    record Outlet(Stage stage, Wire wire, String name, String file, String closing) {}

    Outlets(List<Stage> stages) {
        fileNames = Words.fileNames(stages);
    }

    List<Outlet> all() {
        return outlets;
    }

    void add(Site site) {
        Stage stage = site.stage();
        String name = names.member(stage.id(), "sink");
        String file = requireNonNull(fileNames.get(stage.id()));
        String call = stage.options().has("topic")
                ? "sinkTo(" + Chains.nested(Connectors.kafkaSink(site)) + ")"
                : stage.options().has("path") ? toFiles(site, file) : "print(" + JavaText.string(stage.id()) + ")";
        String about = JavaText.comment(Words.about(stage.planned().node()));
        String rest = Chains.of("", call) + site.named(stage.id()) + ";";
        outlets.add(new Outlet(stage, site.input(), name, file, about + "results." + name + "()" + rest));
        site.job().translation().add(stage, about + site.input() + rest);
    }

    private static String toFiles(Site site, String name) {
        Path path = Path.of(site.options().text("path"));
        RowType type = site.input().type();
        String folder = "output/" + name;
        site.remark(Remark.Kind.NOTE, TEXTS.message("sink.folder", folder, path.toString()));
        String target = "new Path(parameters.get(\"%s\", \"%s\"))".formatted(name, folder);
        if (SinkType.formatOf(path) == Sinks.Format.JSON_LINES) {
            return "sinkTo(FileSink.forRowFormat(%s, Json.<%s>lines()).build())".formatted(target, type);
        }
        List<String> header = new ArrayList<>(type.changelog() ? List.of(Sinks.CHANGE_FIELD) : List.of());
        header.addAll(type.schema().names());
        return "sinkTo(FileSink.forBulkFormat(%s, new CsvWriters<%s>(%s, %s)).build())"
                .formatted(target, type, site.options().is("raw", true), JavaText.strings(header));
    }
}
