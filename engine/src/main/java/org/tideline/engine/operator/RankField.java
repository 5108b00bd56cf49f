package org.tideline.engine.operator;

import org.tideline.engine.data.Field;
import org.tideline.engine.data.Type;

/** The field that gives a ranked row's place, from 1. */
public final class RankField {
    public static final String NAME = "rank";
    public static final Field FIELD = new Field(NAME, Type.Scalar.BIGINT);

    private RankField() {}
}
