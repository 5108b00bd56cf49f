package org.tideline.simulator.socket;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.file.FileParameters;
import org.tideline.simulator.live.Endpoint;
import org.tideline.simulator.live.JsonObjects;
import org.tideline.simulator.live.LiveEvents;
import org.tideline.simulator.live.LiveParameters;
import org.tideline.simulator.live.LiveType;
import org.tideline.simulator.live.RecordFormat;
import org.tideline.simulator.tape.Tapes;

/** A source that connects to a server, such as {@code nc -lk 9999}, and reads its lines. */
public final class SocketSourceType implements LiveType {
    private static final Texts TEXTS = Texts.of(SocketSourceType.class);

    public static final String TYPE = "socket-source";
    public static final Parameter<String> HOST =
            Parameter.of(TEXTS, "host", new ValueKind.Text()).orElse("localhost");
    public static final Parameter<Integer> PORT =
            Parameter.of(TEXTS, "port", new ValueKind.Count(1, 65_535)).mandatory();
    public static final Parameter<String> FORMAT = Parameter.of(
                    TEXTS, "format", ValueKind.Choice.of("json", "csv", "text"))
            .orElse("json");
    public static final Parameter<String> DELIMITER =
            Parameter.of(TEXTS, "delimiter", new ValueKind.Text()).orElse(",").onlyWhen(FORMAT, "csv");
    static final Parameter<String> DECIMAL_MARK = FileParameters.DECIMAL_MARK.onlyWhen(FORMAT, "csv");

    private static final Description DESCRIPTION = new Description(
            TYPE,
            TEXTS,
            Category.SOURCES,
            Description.Inputs.NONE,
            SourceParameters.PORTS,
            LiveParameters.between(List.of(HOST, PORT, FORMAT, DELIMITER), List.of(DECIMAL_MARK)),
            List.of(new Preset(TYPE, TEXTS, PropertyTree.EMPTY.with(PORT.path(), 9999L))));

    private final Tapes tapes;

    public SocketSourceType(Tapes tapes) {
        this.tapes = tapes;
    }

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return new Server(arguments.get(HOST).strip(), arguments.get(PORT)).origin();
    }

    @Override
    public Endpoint endpoint(Arguments arguments, Path folder, ZoneId zone) {
        String host = arguments.get(HOST).strip();
        if (!host.matches("[\\p{L}\\d._-]+|\\[?[\\p{XDigit}.]*(:[\\p{XDigit}.]*){2,}]?")) {
            throw new PropertyException(HOST.path(), TEXTS.message("host.unusable", Hints.excerpt(host)));
        }
        return new Server(host, arguments.get(PORT));
    }

    @Override
    public Blueprint plan(Planning node) {
        Arguments arguments = node.arguments();
        String name = arguments.get(FORMAT);
        if (!name.equals("json") && arguments.find(LiveParameters.ROWS).isPresent()) {
            throw new PropertyException(LiveParameters.ROWS.path(), TEXTS.message("rows.notJson"));
        }
        RecordFormat format = switch (name) {
            case "csv" -> DelimitedLines.of(arguments);
            case "text" -> new TextLines();
            default -> new JsonObjects(arguments);
        };
        return LiveEvents.plan(
                node, endpoint(arguments, node.folder(), node.zone()), format, LiveEvents.received(node, tapes));
    }
}
