package org.tideline.simulator.live;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.events.DeclaredColumns;
import org.tideline.simulator.values.JsonText;

/** The properties that give a live source its fields and its preview while it is not connected. */
public final class LiveParameters {
    private static final Texts TEXTS = Texts.of(LiveParameters.class);

    public static final Parameter<List<Map<String, @Nullable Object>>> ROWS =
            Parameter.of(TEXTS, "rows", new ValueKind.Rows()).tuckedAway();
    public static final Parameter<Path> RECORDING =
            Parameter.of(TEXTS, "recording", new ValueKind.File(false)).tuckedAway();
    public static final Parameter<Boolean> REPLAY =
            Parameter.of(TEXTS, "replay", new ValueKind.Flag()).orElse(false).tuckedAway();

    private LiveParameters() {}

    /** A type's own parameters, those of all sources, those of live ones, and then its own rarer ones. */
    public static List<Parameter<?>> between(List<Parameter<?>> first, List<Parameter<?>> last) {
        List<Parameter<?>> all = new ArrayList<>(SourceParameters.after(first));
        all.addAll(List.of(DeclaredColumns.PARAMETER, ROWS, RECORDING, REPLAY));
        all.addAll(last);
        return List.copyOf(all);
    }

    /** The sample events as lines of JSON. */
    static List<String> sampleLines(Arguments arguments) {
        return arguments.find(ROWS).orElse(List.of()).stream().map(JsonText::of).toList();
    }

    /** The node, set to replay this recording in place of connecting. */
    public static Node replaying(Node source, Path recording) {
        return source.withProperty(RECORDING.path(), recording.toString()).withProperty(REPLAY.path(), true);
    }
}
