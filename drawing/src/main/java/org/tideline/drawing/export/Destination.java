package org.tideline.drawing.export;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.FileClashes;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.file.FileParameters;

/** A file that an export may write. */
public record Destination(Path file, Format format) {
    private static final Texts TEXTS = Texts.of(Destination.class);

    /** For a file that passes {@link #requireUnused}. */
    public static Destination of(Path file, Pipeline pipeline, @Nullable Path pipelineFile, Path folder) {
        requireUnused(file, pipeline, pipelineFile, folder);
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Stream.of(Format.values())
                .filter(format -> name.endsWith(format.extension()))
                .findFirst()
                .map(format -> new Destination(file, format))
                .orElseThrow(() -> TEXTS.error("file.unknownFormat", file.toString()));
    }

    /**
     * Refuses the pipeline's own file, and those that its nodes read or write, under whatever name.
     *
     * @param folder what the pipeline's paths are relative to
     */
    public static void requireUnused(Path file, Pipeline pipeline, @Nullable Path pipelineFile, Path folder) {
        Path real = FileClashes.real(file);
        if (pipelineFile != null && FileClashes.real(pipelineFile).equals(real)) {
            throw TEXTS.error("file.isPipeline", file.toString());
        }
        for (Node node : pipeline.nodes()) {
            if (fileOf(node)
                    .filter(path -> FileClashes.real(folder.resolve(path)).equals(real))
                    .isPresent()) {
                throw TEXTS.error("file.ofNode", file.toString(), node.id());
            }
        }
    }

    private static Optional<Path> fileOf(Node node) {
        try {
            return new Arguments(node.properties()).find(FileParameters.PATH);
        } catch (TidelineException notAPath) {
            return Optional.empty();
        }
    }
}
