package org.tideline.ui.graph;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.text.TidelineException;

/** Keeps a pipeline's paths pointing at the same files when it moves to another folder. */
public record FilePaths(Catalogue catalogue) {
    /** Relative paths stay relative, and absolute ones stay as they are. */
    public Pipeline moved(Pipeline pipeline, Path from, Path to, Predicate<ValueKind.File> which) {
        return from.equals(to)
                ? pipeline
                : rewrite(pipeline, which, path -> path.isAbsolute() ? path : relative(from.resolve(path), to));
    }

    /** For the clipboard, which has no folder. */
    public Pipeline absolute(Pipeline pipeline, Path folder) {
        return rewrite(pipeline, kind -> true, path -> folder.resolve(path).normalize());
    }

    /** Paths into the folder become relative to it. */
    public Pipeline within(Pipeline pipeline, Path folder) {
        return rewrite(pipeline, kind -> true, path -> path.startsWith(folder) ? relative(path, folder) : path);
    }

    /** The files that the pipeline's nodes would write. */
    public List<Path> written(Pipeline pipeline, Path folder) {
        List<Path> files = new ArrayList<>();
        rewrite(pipeline, ValueKind.File::written, path -> {
            files.add(folder.resolve(path).normalize());
            return path;
        });
        return files;
    }

    /** The path from the folder to the file, unless they are on different drives. */
    public static Path relative(Path file, Path folder) {
        return Objects.equals(file.getRoot(), folder.getRoot()) ? folder.relativize(file.normalize()) : file;
    }

    /** With forward slashes, which every system reads. */
    public static String spelled(Path path) {
        return path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    private Pipeline rewrite(Pipeline pipeline, Predicate<ValueKind.File> which, UnaryOperator<Path> change) {
        return NodeEdits.each(pipeline, node -> {
            Node changed = node;
            for (Parameter<?> parameter : NodeEdits.parametersOf(node, catalogue)) {
                if (parameter.kind() instanceof ValueKind.File kind && which.test(kind)) {
                    changed = rewrite(changed, parameter.path(), kind, change);
                }
            }
            return changed;
        });
    }

    private static Node rewrite(Node node, String property, ValueKind.File kind, UnaryOperator<Path> change) {
        Object json = node.properties().get(property);
        try {
            return json == null ? node : node.withProperty(property, spelled(change.apply(kind.read(json))));
        } catch (TidelineException notAPath) {
            return node;
        }
    }
}
