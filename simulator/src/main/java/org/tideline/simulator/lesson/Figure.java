package org.tideline.simulator.lesson;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Recording;

/**
 * Something to read off a run, written as {@code result(per-10s, 0s, ann) at 13s}.
 *
 * @param arguments the node's id first
 * @param at a place as a step has one
 */
record Figure(Measure measure, List<String> arguments, String at) {
    private static final Texts TEXTS = Texts.of(Figure.class);
    private static final Pattern SPELLING = Pattern.compile("(\\w+)\\(([^()]*)\\)(?:\\s+at\\s+(.+))?");
    private static final Pattern IN_TEXT = Pattern.compile("\\{(\\w+\\([^{}]*)}");

    static Figure parse(String text) {
        Matcher parts = SPELLING.matcher(text.strip());
        if (!parts.matches()) {
            throw TEXTS.error("figure.unreadable", Hints.excerpt(text));
        }
        Measure measure = Measure.named(parts.group(1));
        List<String> arguments =
                Stream.of(parts.group(2).split(",", -1)).map(String::strip).toList();
        if (!measure.about().takes(arguments.size() - 1)) {
            throw TEXTS.error("figure.arguments", Hints.excerpt(text), measure.usage());
        }
        return new Figure(measure, arguments, Objects.requireNonNullElse(parts.group(3), Step.END));
    }

    /** The text with each figure in braces replaced by what it comes to. */
    static String fill(String text, Recording recording) {
        return IN_TEXT.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        parse(found.group(1)).in(recording).shown()));
    }

    /** With the time and key that tell one window or event from another. */
    Message label() {
        boolean ofWindow = measure.about() == Measure.About.WINDOW;
        if (!ofWindow && measure.about() != Measure.About.EVENT) {
            return measure.label();
        }
        Message timed =
                TEXTS.message(ofWindow ? "figure.ofWindow" : "figure.ofEvent", measure.label(), arguments.get(1));
        return arguments.size() > 2 ? TEXTS.message("figure.ofKey", timed, arguments.get(2)) : timed;
    }

    Reading in(Recording recording) {
        return measure.read(new Gauge(this, Step.moment(at, recording)));
    }
}
