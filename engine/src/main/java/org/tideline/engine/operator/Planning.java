package org.tideline.engine.operator;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.parameter.Arguments;

/**
 * One node, as its type sees it while it is planned.
 *
 * @param folder what paths are relative to
 */
public record Planning(
        String id, Arguments arguments, List<StreamShape> inputs, ZoneId zone, Path folder, FieldUsage usage) {

    /** The first input. */
    public StreamShape input() {
        return inputs.get(0);
    }

    /** For expressions over the first input. */
    public Scope scope() {
        return scope(input());
    }

    public Scope scope(StreamShape stream) {
        return new Scope(stream.schema(), stream.timed(), zone, usage::add);
    }

    public Path resolve(Path path) {
        return folder.resolve(path).normalize();
    }

    /** Fails unless every input has all that is needed. */
    public void require(Need... needs) {
        for (Need need : needs) {
            need.check(inputs);
        }
    }
}
