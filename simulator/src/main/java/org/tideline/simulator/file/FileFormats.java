package org.tideline.simulator.file;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.source.TimeFields;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.csv.CsvSurvey;
import org.tideline.simulator.events.Findings;
import org.tideline.simulator.events.HeldText;
import org.tideline.simulator.events.Survey;
import org.tideline.simulator.json.JsonFormat;
import org.tideline.simulator.json.JsonLayout;
import org.tideline.simulator.json.KafkaDumps;
import org.tideline.simulator.json.WrappedArray;

/** Tells a file's format from its name and its opening, and has it surveyed. */
final class FileFormats {
    private static final Texts TEXTS = Texts.of(FileFormats.class);

    private FileFormats() {}

    static Survey survey(TextFile file, Arguments arguments, TimeFields times, Findings findings) {
        String opening = file.opening(findings).stripLeading();
        requireText(file, opening);
        Optional<String> given = arguments.find(FileParameters.FILE_FORMAT);
        String format = given.orElseGet(() -> formatOf(file.path(), opening));
        if (given.isEmpty()) {
            findings.keep(FileParameters.FILE_FORMAT.path(), format);
        }
        return switch (format) {
            case "csv" -> CsvSurvey.of(file, FileParameters.csvOptions(arguments, times), findings);
            case "kafka-console" -> JsonFormat.survey(file, JsonLayout.CONSOLE_DUMP, null, findings);
            default -> {
                String wrapped = format.equals("json")
                        ? WrappedArray.in(file, times.eventTime()).orElse(null)
                        : null;
                yield JsonFormat.survey(
                        file, wrapped == null ? layoutOf(format, opening) : JsonLayout.DOCUMENT, wrapped, findings);
            }
        };
    }

    /** For the start of a file that is read line by line. */
    static Survey surveyLines(Path path, HeldText start, Arguments arguments, TimeFields times, Findings findings) {
        return switch (formatOf(path, start.text(), arguments)) {
            case "csv" -> CsvSurvey.of(start, FileParameters.csvOptions(arguments, times), findings);
            case "kafka-console" -> JsonFormat.survey(start, JsonLayout.CONSOLE_DUMP, null, findings);
            default -> JsonFormat.survey(start, JsonLayout.LINES, null, findings);
        };
    }

    static boolean isDocument(Path path, String opening, Arguments arguments) {
        String format = formatOf(path, opening, arguments);
        return format.startsWith("json")
                && !opening.isBlank()
                && layoutOf(format, opening.stripLeading()) == JsonLayout.DOCUMENT;
    }

    private static String formatOf(Path path, String opening, Arguments arguments) {
        return arguments.find(FileParameters.FILE_FORMAT).orElseGet(() -> formatOf(path, opening.stripLeading()));
    }

    private static void requireText(TextFile file, String opening) {
        if (opening.startsWith("PK\3\4") || opening.startsWith("PAR1")) {
            throw new DataException(TEXTS.message("notText", file.origin()));
        }
        if (opening.indexOf(0) == 0 || opening.indexOf(0) == 1) {
            throw new DataException(TEXTS.message("zeroBytes", file.origin()));
        }
    }

    private static String formatOf(Path path, String opening) {
        String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        String unpacked = name.endsWith(".gz") ? name.substring(0, name.length() - ".gz".length()) : name;
        if (KafkaDumps.isConsoleLine(opening)) {
            return "kafka-console";
        }
        if (unpacked.endsWith(".jsonl") || unpacked.endsWith(".ndjson")) {
            return "jsonl";
        }
        if (unpacked.endsWith(".json") || unpacked.endsWith(".geojson") || opensArray(opening)) {
            return "json";
        }
        return opening.startsWith("{") && opening.substring(1).stripLeading().startsWith("\"") ? "jsonl" : "csv";
    }

    /** People save either under the other's name. */
    private static JsonLayout layoutOf(String format, String opening) {
        String firstLine = opening.lines().findFirst().orElse("").strip();
        if (firstLine.startsWith("{") && firstLine.endsWith("}")) {
            return JsonLayout.LINES;
        }
        return format.equals("json") || opensArray(opening) || firstLine.equals("{")
                ? JsonLayout.DOCUMENT
                : JsonLayout.LINES;
    }

    private static boolean opensArray(String opening) {
        return opening.startsWith("[") && opening.substring(1).stripLeading().startsWith("{");
    }
}
