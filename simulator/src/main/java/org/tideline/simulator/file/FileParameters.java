package org.tideline.simulator.file;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.source.TimeFields;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.csv.CsvOptions;
import org.tideline.simulator.events.DeclaredColumns;
import org.tideline.simulator.live.LiveParameters;
import org.tideline.simulator.values.DecimalMark;

/** The properties of a file source. */
public final class FileParameters {
    private static final Texts TEXTS = Texts.of(FileParameters.class);

    public static final Parameter<Path> PATH =
            Parameter.of(TEXTS, "path", new ValueKind.File(false)).mandatory();
    static final Parameter<String> FILE_FORMAT = Parameter.of(
                    TEXTS, "fileFormat", ValueKind.Choice.of("csv", "jsonl", "json", "kafka-console"))
            .tuckedAway();
    private static final Parameter<String> DELIMITER =
            Parameter.of(TEXTS, "delimiter", new ValueKind.Text()).tuckedAway();
    private static final Parameter<Boolean> HEADER =
            Parameter.of(TEXTS, "header", new ValueKind.Flag()).tuckedAway();
    private static final Parameter<Integer> SKIP_LINES =
            Parameter.of(TEXTS, "skipLines", new ValueKind.Count(0, 90)).tuckedAway();
    public static final Parameter<String> DECIMAL_MARK = Parameter.of(
                    TEXTS, "decimalMark", ValueKind.Choice.of("point", "comma"))
            .tuckedAway();
    public static final Parameter<String> ENCODING =
            Parameter.of(TEXTS, "encoding", new ValueKind.Text()).tuckedAway();

    public static final Parameter<Boolean> FOLLOW =
            Parameter.of(TEXTS, "follow", new ValueKind.Flag()).orElse(false).tuckedAway();

    static final List<Parameter<?>> ALL = allInOrder();

    private static final Map<String, String> DELIMITER_WORDS = Map.of("tab", "\t", "\\t", "\t", "space", " ");

    private FileParameters() {}

    /** Whether this message, or one that it quotes, says that a file is in another encoding. */
    public static boolean asksForEncoding(Message fault) {
        return fault.key().equals("wrongEncoding")
                || fault.arguments().stream()
                        .anyMatch(part -> part instanceof Message quoted && asksForEncoding(quoted));
    }

    /** Those of a live source's properties that a file which is read once can have too. */
    public static PropertyTree notFollowing(PropertyTree live) {
        PropertyTree kept = PropertyTree.EMPTY;
        for (Parameter<?> parameter : ALL) {
            if (!List.of(FOLLOW, LiveParameters.RECORDING, LiveParameters.REPLAY)
                    .contains(parameter)) {
                kept = kept.with(parameter.path(), live.get(parameter.path()));
            }
        }
        return kept;
    }

    static Charset encoding(Arguments arguments) {
        String name = arguments.find(ENCODING).orElse("UTF-8").strip();
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new PropertyException(ENCODING.path(), TEXTS.message("encoding.unknown", Hints.excerpt(name)));
        }
    }

    /** All that the reading of the file depends on. */
    static List<Object> settingsOf(Arguments arguments, TimeFields times) {
        List<Object> settings = new ArrayList<>(List.of(times.zone(), times.eventTime(), times.arrivalTime()));
        settings.add(List.copyOf(DeclaredColumns.in(arguments).entrySet()));
        for (Parameter<?> parameter : List.of(
                FILE_FORMAT,
                DELIMITER,
                HEADER,
                SKIP_LINES,
                DECIMAL_MARK,
                ENCODING,
                SourceParameters.TIME_FORMAT,
                SourceParameters.ARRIVAL_TIME_FORMAT)) {
            settings.add(arguments.find(parameter));
        }
        return settings;
    }

    static CsvOptions csvOptions(Arguments arguments, TimeFields times) {
        List<String> named = new ArrayList<>(times.eventTime());
        named.addAll(times.arrivalTime());
        return new CsvOptions(
                arguments.find(DELIMITER).map(FileParameters::delimiter).orElse(null),
                arguments.find(HEADER).orElse(null),
                arguments.find(SKIP_LINES).orElse(null),
                arguments.find(DECIMAL_MARK).map(FileParameters::decimalMark).orElse(null),
                List.copyOf(DeclaredColumns.in(arguments).keySet()),
                named);
    }

    /** The times and the watermark come first in a form, since the rest is mostly worked out. */
    private static List<Parameter<?>> allInOrder() {
        List<Parameter<?>> all = new ArrayList<>(SourceParameters.after(List.of(PATH)));
        all.addAll(
                List.of(FILE_FORMAT, DELIMITER, HEADER, SKIP_LINES, DECIMAL_MARK, ENCODING, DeclaredColumns.PARAMETER));
        all.addAll(List.of(FOLLOW, LiveParameters.RECORDING, LiveParameters.REPLAY));
        return List.copyOf(all);
    }

    public static DecimalMark decimalMark(String given) {
        return DecimalMark.valueOf(given.toUpperCase(Locale.ROOT));
    }

    /** The separator that a property's value stands for. */
    public static String delimiter(String given) {
        if (given.isEmpty() || given.contains("\"") || given.contains("\n") || given.contains("\r")) {
            throw new PropertyException(DELIMITER.path(), TEXTS.message("delimiter.unusable"));
        }
        return DELIMITER_WORDS.getOrDefault(given.toLowerCase(Locale.ROOT), given);
    }
}
