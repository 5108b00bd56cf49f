package org.tideline.simulator.file;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Map;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.source.TimeFields;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.events.DeclaredColumns;
import org.tideline.simulator.events.Findings;
import org.tideline.simulator.events.Survey;
import org.tideline.simulator.events.TextEvents;
import org.tideline.simulator.live.Endpoint;
import org.tideline.simulator.live.LiveParameters;
import org.tideline.simulator.live.LiveType;
import org.tideline.simulator.tape.Tapes;

/** A source whose events are in a file. */
public final class FileSourceType implements LiveType {
    private static final Texts TEXTS = Texts.of(FileSourceType.class);
    public static final String TYPE = "file-source";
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

    private final Tapes tapes;

    public FileSourceType(StandardInput standardInput, Tapes tapes) {
        this(standardInput, TextEvents.Sizes.USUAL, tapes, new KnownFiles(), Map.of());
    }

    FileSourceType(StandardInput standardInput, TextEvents.Sizes sizes) {
        this(standardInput, sizes, new Tapes(), new KnownFiles(), Map.of());
    }

    private FileSourceType(
            StandardInput standardInput,
            TextEvents.Sizes sizes,
            Tapes tapes,
            KnownFiles knownFiles,
            Map<String, Type> assumed) {
        this.tapes = tapes;
        this.knownFiles = knownFiles;
        this.assumed = assumed;
        this.standardInput = standardInput;
        this.sizes = sizes;
    }

    /** The same, but with these types for fields that have no values. */
    public FileSourceType assuming(Map<String, Type> types) {
        return new FileSourceType(standardInput, sizes, tapes, knownFiles, types);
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
    public boolean isLive(PropertyTree properties) {
        return Boolean.parseBoolean(String.valueOf(FileParameters.FOLLOW.jsonIn(properties)));
    }

    @Override
    public Endpoint endpoint(Arguments arguments, Path folder, ZoneId zone) {
        return GrowingFile.of(arguments, folder);
    }

    @Override
    public Blueprint plan(Planning node) {
        Arguments arguments = node.arguments();
        if (arguments.get(FileParameters.FOLLOW)) {
            return FollowedLines.plan(node, tapes).orElseGet(() -> planWhole(node));
        }
        if (arguments.find(LiveParameters.RECORDING).isPresent()) {
            throw new PropertyException(LiveParameters.RECORDING.path(), TEXTS.message("follow.off"));
        }
        return planWhole(node);
    }

    private Blueprint planWhole(Planning node) {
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

    static boolean isStandardInput(Path path) {
        return path.toString().equals(StandardInput.PATH);
    }

    static Message nameOf(Path path) {
        return isStandardInput(path)
                ? TEXTS.message("standardInput")
                : TEXTS.message("origin", String.valueOf(path.getFileName()));
    }
}
