package org.tideline.drawing.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tideline.drawing.chart.StateChart;
import org.tideline.drawing.paint.Markup;
import org.tideline.drawing.paint.SvgPainter;
import org.tideline.drawing.rows.RowChart;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.drawing.shape.Typefaces;
import org.tideline.engine.pipeline.Json;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Moment;

/** A run as one web page, which needs no other file and is forbidden to load any. */
final class Page {
    private static final Texts TEXTS = Texts.of(Page.class);
    private static final Pattern SLOT = Pattern.compile("\\{\\{([\\w.]+)}}");
    private static final long MOST_CHARACTERS = 20_000_000;

    private final Subject subject;
    private final View first;
    private final Options options;
    private final List<Drawing> tabs = new ArrayList<>();

    Page(Subject subject, View view, Options options) {
        this.subject = subject;
        this.options = options;
        first = view;
        tabs.add(subject.drawing(View.TWO_CLOCKS));
        tabs.add(subject.drawing(View.LANES));
        tabs.add(subject.drawing(View.CANVAS));
        if (StateChart.hasState(subject.recording()) || view == View.STATE || view == View.ENTRIES) {
            tabs.add(subject.drawing(view == View.STATE ? view : View.ENTRIES));
        }
        RowChart.sinksIn(subject.recording()).stream()
                .sorted(Comparator.comparing(
                        sink -> !sink.equals(subject.focus().node())))
                .forEach(sink -> tabs.add(subject.chart(sink)));
    }

    List<Message> write(OutputStream out, DoubleConsumer going) throws IOException {
        Storyboard story = withinSize(new Storyboard(subject.sight().moment(), options.frames()));
        PageFrames frames = new PageFrames(subject, !story.isSampled());
        for (int frame = 0; frame < story.count(); frame++) {
            going.accept((double) frame / story.count());
            frames.add(story.frame(frame), pictures(story.frame(frame)));
        }
        List<Message> notes = subject.notes(story);
        Map<String, String> slots = Map.of(
                "language", Texts.isChinese(Locale.getDefault()) ? "zh-CN" : "en",
                "name", Markup.text(subject.name()),
                "description",
                        Markup.text(requireNonNullElse(
                                subject.recording().plan().pipeline().description(), "")),
                "notes", Markup.text(notes.stream().map(Message::text).collect(Collectors.joining(" "))),
                "style", palette() + resource("page.css"),
                "script", resource("page.js"),
                "scriptHash", sha256(resource("page.js")),
                "tabs", tabButtons(),
                "data", data(frames, story));
        // One pass, so that users' text is never searched for slots.
        String page = SLOT.matcher(resource("page.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(
                        requireNonNullElseGet(slots.get(slot.group(1)), () -> TEXTS.text("page." + slot.group(1)))));
        out.write(page.getBytes(UTF_8));
        return notes;
    }

    /** Fewer frames if the page would be too large, judging by what one in the middle adds. */
    private Storyboard withinSize(Storyboard story) {
        PageFrames trial = new PageFrames(subject, false);
        Moment middle = story.frame(story.count() / 2);
        trial.add(middle, pictures(middle));
        long before = trial.characters();
        Moment next = story.frame(Math.min(story.count() - 1, story.count() / 2 + 1));
        trial.add(next, pictures(next));
        long affordable = (MOST_CHARACTERS - before) / (trial.characters() - before);
        return new Storyboard(story.end(), (int) Math.max(1, Math.min(story.count(), affordable)));
    }

    private Map<String, List<String>> pictures(Moment moment) {
        Map<String, List<String>> pictures = new LinkedHashMap<>();

        for (int tab = 0; tab < tabs.size(); tab++) {
            pictures.put("view" + tab, svg(tabs.get(tab).shapes().apply(moment, options.sheet()), options.sheet()));
        }
        return pictures;
    }

    private List<String> svg(List<Shape> shapes, Sheet sheet) {
        List<String> markup = new ArrayList<>(List.of(SvgPainter.opening(sheet, 1)));
        markup.addAll(new SvgPainter(options.dark()).elements(shapes));
        markup.add("</svg>");
        return markup;
    }

    private String tabButtons() {
        return tabs.stream()
                .map(tab ->
                        "<button title=\"" + Markup.text(tab.title()) + "\">" + Markup.text(tab.name()) + "</button>")
                .collect(Collectors.joining());
    }

    private String data(PageFrames frames, Storyboard story) throws IOException {
        long view = Math.max(0, tabs.stream().map(Drawing::view).toList().indexOf(first));
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            Json.write(
                    json,
                    PropertyTree.EMPTY
                            .with("pieces", List.copyOf(frames.pieces.keySet()))
                            .with("frames", frames.frames)
                            .with("view", view)
                            .with("millis", story.frameMillis(options))
                            .members());
        }
        // Users' own brackets are entities by now, so only this page's tags could end the script.
        return text.toString().replace("</", "<\\/");
    }

    private String palette() {
        return Stream.of(Role.values())
                .map(role -> "--" + role.token() + ": " + role.hex(options.dark()) + "; ")
                .collect(Collectors.joining(
                        "",
                        ":root { ",
                        "color-scheme: " + (options.dark() ? "dark" : "light") + "; font-family: " + Typefaces.css()
                                + "; }\n"));
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(Page.class.getResourceAsStream(name))) {
            // A browser hashes the script with its line ends made alike.
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        }
    }

    private static String sha256(String script) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
