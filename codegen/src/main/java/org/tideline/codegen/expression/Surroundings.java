package org.tideline.codegen.expression;

import java.time.ZoneId;
import org.tideline.engine.data.Schema;

/** What the Java of an expression can refer to. */
public interface Surroundings {
    /** The top-level field at this position. */
    Value field(int index);

    /** The name of a nested row's component. */
    String component(Schema row, String field);

    Value rowTime();

    ZoneId zone();
}
