package org.tideline.simulator.file;

import java.nio.file.Path;
import java.util.Map;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.source.TimeFields;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.events.DeclaredColumns;
import org.tideline.simulator.events.Findings;
import org.tideline.simulator.events.Survey;
import org.tideline.simulator.events.TextEvents;

/** A source whose events are in a file. */
public final class FileSourceType implements OperatorType {
    private static final Texts TEXTS = Texts.of(FileSourceType.class);
    private static final String TYPE = "file-source";
    private static final Description DESCRIPTION = new Description(
            TYPE,
            TEXTS,
            Category.SOURCES,
            Description.Inputs.NONE,
            SourceParameters.PORTS,
            FileParameters.ALL,
            Preset.blank(TYPE, TEXTS));

    private final KnownFiles knownFiles;
    private final Map<String, Type> assumed;
    private final StandardInput standardInput;
    private final TextEvents.Sizes sizes;

    public FileSourceType(StandardInput standardInput) {
        this(standardInput, TextEvents.Sizes.USUAL);
    }

    FileSourceType(StandardInput standardInput, TextEvents.Sizes sizes) {
        this(standardInput, sizes, new KnownFiles(), Map.of());
    }

    private FileSourceType(
            StandardInput standardInput, TextEvents.Sizes sizes, KnownFiles knownFiles, Map<String, Type> assumed) {
        this.knownFiles = knownFiles;
        this.assumed = assumed;
        this.standardInput = standardInput;
        this.sizes = sizes;
    }

    /** The same, but with these types for fields that have no values. */
    public FileSourceType assuming(Map<String, Type> types) {
        return new FileSourceType(standardInput, sizes, knownFiles, types);
    }

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return nameOf(arguments.get(FileParameters.PATH));
    }

    @Override
    public Blueprint plan(Planning node) {
        Arguments arguments = node.arguments();
        Path given = arguments.get(FileParameters.PATH);
        Path path = isStandardInput(given) ? standardInput.file() : node.resolve(given);
        TextFile file = new TextFile(path, FileParameters.encoding(arguments), nameOf(given));
        TimeFields times = SourceParameters.timeFields(node);
        TextEvents events = knownFiles.get(path, FileParameters.settingsOf(arguments, times), () -> {
            Findings findings = new Findings();
            Survey survey = FileFormats.survey(file, arguments, times, findings);
            return new TextEvents(file, survey, DeclaredColumns.in(arguments), times, findings, sizes);
        });
        return SourceParameters.plan(node, events.describe(assumed));
    }

    private static boolean isStandardInput(Path path) {
        return path.toString().equals(StandardInput.PATH);
    }

    private static Message nameOf(Path path) {
        return isStandardInput(path)
                ? TEXTS.message("standardInput")
                : TEXTS.message("origin", String.valueOf(path.getFileName()));
    }
}
