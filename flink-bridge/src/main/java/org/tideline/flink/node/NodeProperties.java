package org.tideline.flink.node;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.plan.PlannedNode;

/** A valid node's properties by path, with their defaults and in the types that its parameters give them. */
public record NodeProperties(List<Parameter<?>> parameters, Arguments arguments) {
    public static NodeProperties of(PlannedNode node) {
        return new NodeProperties(
                node.description().parameters(), new Arguments(node.node().properties()));
    }

    public boolean has(String path) {
        return find(path, Object.class).isPresent();
    }

    public boolean is(String path, Object value) {
        return find(path, Object.class).equals(Optional.of(value));
    }

    public String text(String path) {
        return find(path, String.class).orElseThrow();
    }

    /** A duration; 0 if it is left out. */
    public long millis(String path) {
        return find(path, Long.class).orElse(0L);
    }

    public int count(String path) {
        return find(path, Integer.class).orElseThrow();
    }

    public Map<String, String> named(String path) {
        Map<?, ?> given = find(path, Map.class).orElse(Map.of());
        Map<String, String> named = new LinkedHashMap<>();
        given.forEach((name, value) -> named.put((String) name, (String) value));
        return named;
    }

    public List<NodeProperties> items(String path) {
        List<?> items = find(path, List.class).orElse(List.of());
        List<Parameter<?>> ofItem = at(path).flatMap(list -> ((ValueKind.Items) list.kind()).parameters().stream())
                .toList();
        return items.stream()
                .map(item -> new NodeProperties(ofItem, (Arguments) item))
                .toList();
    }

    public <T> Optional<T> find(String path, Class<T> type) {
        return at(path).flatMap(parameter -> arguments.find(parameter).stream())
                .map(type::cast)
                .findFirst();
    }

    private Stream<Parameter<?>> at(String path) {
        return parameters.stream().filter(parameter -> parameter.path().equals(path));
    }
}
