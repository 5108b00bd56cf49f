package org.tideline.codegen.graph;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;

/** The valid properties of a node, or of an item in one of its lists, read by their paths. */
public record Options(List<Parameter<?>> parameters, Arguments arguments) {
    /** Whether the property applies, and is given or has a fallback. */
    public boolean has(String path) {
        return find(path).isPresent();
    }

    public boolean is(String path, Object value) {
        return find(path).filter(value::equals).isPresent();
    }

    public String text(String path) {
        return findText(path).orElseThrow();
    }

    public Optional<String> findText(String path) {
        return find(path).map(Object::toString);
    }

    /** A count, or a duration in milliseconds; 0 if there is none. */
    public long number(String path) {
        return find(path).map(value -> ((Number) value).longValue()).orElse(0L);
    }

    public List<String> texts(String path) {
        return ((List<?>) find(path).orElse(List.of()))
                .stream().map(String::valueOf).toList();
    }

    public Map<String, String> named(String path) {
        Map<String, String> entries = new LinkedHashMap<>();
        ((Map<?, ?>) find(path).orElse(Map.of())).forEach((name, text) -> entries.put((String) name, (String) text));
        return entries;
    }

    public List<Options> items(String path) {
        ValueKind.Items kind =
                (ValueKind.Items) at(path).findFirst().orElseThrow().kind();
        return ((List<?>) find(path).orElse(List.of()))
                .stream()
                        .map(item -> new Options(kind.parameters(), (Arguments) item))
                        .toList();
    }

    private Optional<Object> find(String path) {
        return at(path).<Object>flatMap(parameter -> arguments.find(parameter).stream())
                .findFirst();
    }

    private Stream<Parameter<?>> at(String path) {
        return parameters.stream().filter(parameter -> parameter.path().equals(path));
    }
}
