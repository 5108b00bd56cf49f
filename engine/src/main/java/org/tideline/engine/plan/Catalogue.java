package org.tideline.engine.plan;

import java.util.List;
import java.util.Optional;
import org.tideline.engine.operator.OperatorType;

/** The operator types that pipelines may use, in the order of the palette. */
public record Catalogue(List<OperatorType> types) {
    public Catalogue {
        types = List.copyOf(types);
    }

    public Optional<OperatorType> find(String type) {
        return types.stream()
                .filter(candidate -> candidate.description().type().equals(type))
                .findFirst();
    }

    public List<String> names() {
        return types.stream().map(type -> type.description().type()).toList();
    }
}
