package org.tideline.engine.plan;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** Finds nodes that would write a file which another node reads or writes. */
public final class FileClashes {
    private static final Texts TEXTS = Texts.of(FileClashes.class);

    private record Use(String node, String property, Path file, boolean written) {}

    private FileClashes() {}

    /** The real paths of the files that a run of the plan writes. */
    public static Set<Path> written(Plan plan, Path folder) {
        return usesIn(plan.nodes(), folder).stream()
                .filter(Use::written)
                .map(Use::file)
                .collect(Collectors.toSet());
    }

    /** The real paths of the files that a run of the plan reads or writes. */
    public static Set<Path> used(Plan plan, Path folder) {
        return usesIn(plan.nodes(), folder).stream().map(Use::file).collect(Collectors.toSet());
    }

    private static List<Use> usesIn(Collection<PlannedNode> nodes, Path folder) {
        List<Use> uses = new ArrayList<>();
        for (PlannedNode node : nodes) {
            Arguments arguments = new Arguments(node.node().properties());
            for (Parameter<?> parameter : node.description().parameters()) {
                if (parameter.kind() instanceof ValueKind.File kind
                        && arguments.find(parameter).orElse(null) instanceof Path path) {
                    uses.add(new Use(node.id(), parameter.path(), real(folder.resolve(path)), kind.written()));
                }
            }
        }
        return uses;
    }

    static List<Problem> among(Collection<PlannedNode> nodes, Path folder) {
        List<Use> uses = usesIn(nodes, folder);
        uses.sort(Comparator.comparing(Use::written));
        Map<Path, Use> firstUses = new HashMap<>();
        List<Problem> problems = new ArrayList<>();
        for (Use use : uses) {
            Use first = firstUses.putIfAbsent(use.file(), use);
            if (first != null && use.written()) {
                String key = first.written() ? "file.writtenTwice" : "file.readAndWritten";
                Message message = TEXTS.message(key, use.file().toString(), first.node());
                problems.add(new Problem(use.node(), use.property(), message, false));
            }
        }
        return problems;
    }

    /** The path with its links followed, as far as it exists. */
    public static Path real(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        try {
            return absolute.toRealPath();
        } catch (IOException missing) {
            Path parent = absolute.getParent();
            return parent == null ? absolute : real(parent).resolve(absolute.getFileName());
        }
    }
}
