package org.tideline.codegen.datastream;

import org.tideline.codegen.events.Feed;
import org.tideline.codegen.graph.Words;
import java.util.ArrayList;
import java.util.function.Function;
import org.tideline.codegen.syntax.JavaText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tideline.codegen.events.PlainFile;
import org.tideline.engine.pipeline.Port;
import org.tideline.codegen.graph.Stage;
import static java.util.Objects.requireNonNull;
import org.apache.commons.text.StringEscapeUtils;
/** The job's sources. The main method opens them, and a test puts the sample events in their place. */
final class Sources {
    private final Function<Stage, Feed> feeds;
    private final Map<String, String> fileNames;
    private final List<Inlet> inlets = new ArrayList<>();

    /**
     * One source.
     *
     * @param wire the events as they are read
     * @param opening the statement that makes that wire
     * @param watermarks the name of the method that gives their WatermarkStrategy
     * @param copy where the project holds the events, unless the job reads them where they are
     */
    record Inlet(Feed feed, Wire wire, String opening, String watermarks, String method, Optional<String> copy) {}

    Sources(List<Stage> stages, Function<Stage, Feed> feeds) {
        this.feeds = feeds;
        fileNames = Words.fileNames(stages);
    }

    List<Inlet> inlets() {
        return inlets;
    }

    void add(Site site) {
        Stage stage = site.stage();
        Feed feed = feeds.apply(stage);
        DataStreamJob job = site.job();
        RowType type = site.classes().events(feed.schema(), feed.plain().map(PlainFile::times).orElse(Map.of()), stage.id() + (feed.addsTime() ? " timed" : ""));
        Wire wire = new Wire(job.variable(stage.id() + (feed.addsTime() ? " timed" : ""), "source"), type, null);
        String watermarks = job.variable(stage.id() + " watermarks", "source");
        Optional<String> millis = feed.time().map(time -> type.fieldsOf("row").get(time.index()) + ".toEpochMilli()");
        String method = "static WatermarkStrategy<%s> %s() {\n%s}"
                .formatted(type, watermarks, ("return " + Timing.strategy(site, type, feed.partitions(), millis) + ";").indent(4));
        String name = requireNonNull(fileNames.get(stage.id()));
        Optional<String> copy = feed.plain().isEmpty() ? Optional.of("data/" + name + ".jsonl") : Optional.empty();
        String opening = JavaText.comment(Words.about(stage.planned().node())) + "DataStream<%s> %s = env.fromSource(%s, %s(), %s)\n        .uid(%s);".formatted(
                type, wire, file(feed, type, name, copy), watermarks, JavaText.string(stage.planned().node().title()), JavaText.string(stage.id()));
        inlets.add(new Inlet(feed, wire, opening, watermarks, method, copy));
        job.translation().add(stage, method);
        job.translation().add(stage, opening);
        copy.ifPresent(path -> feed.describeCopy(path, job.translation()));
        feed.describeEnd(job.translation());
        connect(site, feed, wire);
    }

    private static void connect(Site site, Feed feed, Wire wire) {
        if (!feed.addsTime()) {
            site.job().connect(new Port(site.stage().id(), Port.MAIN), wire);
            return;
        }
        RowType own = site.result();
        String untimed = own.create("", wire.type().fieldsOf("row").subList(0, own.schema().size()));
        site.stream(Port.MAIN, Site.chain(wire.variable(), "map(row -> " + untimed + ")") + site.helper("fields"));
    }

    private static String file(Feed feed, RowType type, String parameter, Optional<String> copy) {
        String path = copy.orElseGet(() -> feed.plain().orElseThrow().path().toString());
        String format = feed.plain().map(PlainFile::delimiter)
                .map(delimiter -> "new CsvFormat<>(%s.class, '%s')".formatted(type, StringEscapeUtils.escapeJava(delimiter.toString()).replace("'", "\\'")))
                .orElse("new JsonFormat<>(" + type + ".class)");
        return "FileSource.forRecordStreamFormat(%s, new Path(parameters.get(\"%s\", %s))).build()".formatted(format, parameter, JavaText.string(path));
    }
}
