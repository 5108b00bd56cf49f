package org.tideline.codegen.datastream;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.text.StringEscapeUtils;
import org.tideline.codegen.events.Feed;
import org.tideline.codegen.events.NetworkSource;
import org.tideline.codegen.events.PlainFile;
import org.tideline.codegen.events.TimeForm;
import org.tideline.codegen.graph.Stage;
import org.tideline.codegen.graph.Translation;
import org.tideline.codegen.graph.Words;
import org.tideline.codegen.syntax.Chains;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Texts;

/** The job's sources. The main method opens them, and a test puts the sample events in their place. */
final class Sources {
    private static final Texts TEXTS = Texts.of(Sources.class);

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
        Translation translation = site.job().translation();
        Optional<NetworkSource> live = stage.isLive() ? Optional.of(new NetworkSource(feed)) : Optional.empty();
        Map<String, TimeForm> times = live.map(NetworkSource::times)
                .or(() -> feed.plain().map(PlainFile::times))
                .orElse(Map.of());
        String wanted = stage.id() + (feed.addsTime() ? " timed" : "");
        RowType type = site.classes().events(feed.schema(), times, wanted);
        Wire wire = new Wire(site.job().variable(wanted, "source"), type, null);
        String watermarks = site.job().variable(stage.id() + " watermarks", "source");
        String name = requireNonNull(fileNames.get(stage.id()));
        Optional<String> copy =
                live.isEmpty() && feed.plain().isEmpty() ? Optional.of("data/" + name + ".jsonl") : Optional.empty();
        String opening = JavaText.comment(Words.about(stage.planned().node()))
                + live.map(source -> fromNetwork(site, source, wire, watermarks))
                        .orElseGet(
                                () -> fromSource(site, wire, "FileSource", file(feed, type, name, copy), watermarks));
        Inlet inlet = new Inlet(feed, wire, opening, watermarks, method(site, feed, type, watermarks), copy);
        inlets.add(inlet);
        translation.add(stage, inlet.method());
        translation.add(stage, opening);
        copy.ifPresent(path -> feed.describeCopy(path, translation));
        live.ifPresentOrElse(
                source -> source.describe(translation, TEXTS.message("times.text")),
                () -> feed.describeEnd(translation));
        connect(site, feed, wire);
    }

    private static String method(Site site, Feed feed, RowType type, String name) {
        Optional<String> millis = feed.time().map(time -> type.fieldsOf("row").get(time.index()) + ".toEpochMilli()");
        return "static WatermarkStrategy<%s> %s() {\n%s}"
                .formatted(
                        type,
                        name,
                        ("return " + Timing.strategy(site, type, feed.partitions(), millis) + ";").indent(4));
    }

    private static String fromNetwork(Site site, NetworkSource live, Wire wire, String watermarks) {
        if (site.options().has("topic")) {
            return fromSource(site, wire, "KafkaSource", Connectors.kafkaSource(site, live, wire.type()), watermarks);
        }
        String timed = "assignTimestampsAndWatermarks(" + watermarks + "())" + site.helper("watermarks");
        return "DataStream<%s> %s = %s;"
                .formatted(wire.type(), wire, Chains.of(Connectors.socket(site, live, wire.type()), timed));
    }

    private static String fromSource(Site site, Wire wire, String kind, String source, String watermarks) {
        Node node = site.stage().planned().node();
        String variable = site.job().variable(node.id() + " source", "source");
        String stream = Chains.of(
                "env",
                "fromSource(%s, %s(), %s)".formatted(variable, watermarks, JavaText.string(node.title())),
                "uid(" + JavaText.string(node.id()) + ")");
        return "%s<%s> %s = %s;\n".formatted(kind, wire.type(), variable, source)
                + "DataStream<%s> %s = %s;".formatted(wire.type(), wire, stream);
    }

    private static void connect(Site site, Feed feed, Wire wire) {
        if (!feed.addsTime()) {
            site.job().connect(new Port(site.stage().id(), Port.MAIN), wire);
            return;
        }
        RowType own = site.result();
        String untimed = own.create(
                "", wire.type().fieldsOf("row").subList(0, own.schema().size()));
        site.stream(Port.MAIN, Chains.of(wire.variable(), "map(row -> " + untimed + ")") + site.helper("fields"));
    }

    private static String file(Feed feed, RowType type, String parameter, Optional<String> copy) {
        String path = copy.orElseGet(() -> feed.plain().orElseThrow().path().toString());
        String format = feed.plain()
                .map(PlainFile::delimiter)
                .map(delimiter -> "new CsvFormat<>(%s.class, '%s')"
                        .formatted(
                                type,
                                StringEscapeUtils.escapeJava(delimiter.toString())
                                        .replace("'", "\\'")))
                .orElse("new JsonFormat<>(" + type + ".class)");
        String location = "new Path(parameters.get(\"%s\", %s))".formatted(parameter, JavaText.string(path));
        return Chains.of("FileSource", "forRecordStreamFormat(" + format + ", " + location + ")", "build()");
    }
}
