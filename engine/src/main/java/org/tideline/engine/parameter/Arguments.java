package org.tideline.engine.parameter;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/** Properties, read through their parameters. */
public record Arguments(PropertyTree properties) {
    private static final Texts TEXTS = Texts.of(Arguments.class);

    /** The value of a parameter that is mandatory or has a fallback. */
    public <T> T get(Parameter<T> parameter) {
        return find(parameter).orElseThrow(() -> missing(parameter));
    }

    /** The value, if the parameter applies and is given or has a fallback. */
    public <T> Optional<T> find(Parameter<T> parameter) {
        Object json = parameter.jsonIn(properties);
        if (json == null || !parameter.appliesIn(properties)) {
            return Optional.empty();
        }
        return Optional.of(PropertyException.within(
                parameter.path(), () -> parameter.kind().read(json)));
    }

    /** Makes something of each item of a list. A fault is laid on its item, as in {@code steps.2.where}. */
    public <R> List<R> eachOf(Parameter<List<Arguments>> list, Function<Arguments, R> work) {
        return PropertyException.within(
                list.path(), () -> ValueKind.Items.each(find(list).orElse(List.of()), work));
    }

    /** Every unknown, missing or ill-formed property. */
    public List<PropertyException> faults(List<Parameter<?>> parameters) {
        List<PropertyException> faults = new ArrayList<>();
        findUnknown("", properties, parameters, faults);
        // A misspelt name is also a missing one; saying both would only confuse.
        boolean allKnown = faults.isEmpty();
        for (Parameter<?> parameter : parameters) {
            try {
                if (find(parameter).isEmpty() && allKnown && parameter.required() && parameter.appliesIn(properties)) {
                    faults.add(missing(parameter));
                }
            } catch (PropertyException e) {
                faults.add(e);
            }
        }
        if (faults.isEmpty()) {
            findOutOfPlace(parameters, faults);
        }
        return faults;
    }

    private static void findUnknown(
            String prefix, PropertyTree object, List<Parameter<?>> parameters, List<PropertyException> faults) {
        List<String> known = parameters.stream()
                .map(Parameter::path)
                .filter(path -> path.startsWith(prefix))
                .map(path -> path.substring(prefix.length()))
                .distinct()
                .toList();
        object.members().forEach((name, value) -> {
            String path = prefix + name;
            List<String> inner = known.stream()
                    .filter(other -> other.startsWith(name + "."))
                    .map(other -> other.substring(name.length() + 1))
                    .toList();
            if (!inner.isEmpty() && (value == null || value instanceof Map)) {
                findUnknown(path + ".", PropertyTree.of(value), parameters, faults);
            } else if (!inner.isEmpty()) {
                faults.add(new PropertyException(
                        path, TEXTS.message("property.notObject", Hints.excerpt(value), String.join(", ", inner))));
            } else if (name.contains(".") || !known.contains(name)) {
                List<String> names = known.stream()
                        .map(other -> other.split("\\.", 2)[0])
                        .distinct()
                        .toList();
                faults.add(new PropertyException(
                        Hints.excerpt(path), TEXTS.message("property.unknown", Hints.nearest(name, names))));
            }
        });
    }

    /** A delay without a bounded strategy, say: ignoring it would give results that the user does not expect. */
    private void findOutOfPlace(List<Parameter<?>> parameters, List<PropertyException> faults) {
        Set<String> settled = parameters.stream()
                .filter(parameter -> parameter.appliesIn(properties))
                .map(Parameter::path)
                .collect(Collectors.toCollection(HashSet::new));
        for (Parameter<?> parameter : parameters) {
            Parameter.Condition condition = parameter.appliesWhen();
            boolean nested = parameter.path().contains(".");
            if (condition != null
                    && nested
                    && properties.get(parameter.path()) != null
                    && settled.add(parameter.path())) {
                String choice = condition.choice().path();
                String options = String.join(", ", condition.options());
                faults.add(new PropertyException(
                        parameter.path(),
                        TEXTS.message(
                                "property.outOfPlace",
                                choice,
                                String.valueOf(condition.choice().jsonIn(properties)),
                                options)));
            }
        }
    }

    private static PropertyException missing(Parameter<?> parameter) {
        return new PropertyException(parameter.path(), TEXTS.message("property.missing", parameter.help()));
    }
}
