package org.tideline.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import picocli.CommandLine.Option;

/** The options that have Apache Flink run a pipeline. */
final class FlinkOptions {
    private static final Texts TEXTS = Texts.of(FlinkOptions.class);
    private static final String FLINK = "flink";
    private static final List<String> ENGINES = List.of("tideline", FLINK);

    @Option(names = "--engine", paramLabel = "E")
    @Nullable
    String engine;

    @Option(names = "--cluster", paramLabel = "HOST:PORT")
    @Nullable
    String cluster;

    boolean isWanted() {
        if (engine != null && !ENGINES.contains(engine)) {
            throw new Refusal(
                    TEXTS.message("flink.unknownEngine", Hints.excerpt(engine), Hints.nearest(engine, ENGINES)));
        }
        if (cluster != null && engine != null && !engine.equals(FLINK)) {
            throw new Refusal(TEXTS.message("flink.clusterWithoutFlink"));
        }
        return cluster != null || FLINK.equals(engine);
    }
}
