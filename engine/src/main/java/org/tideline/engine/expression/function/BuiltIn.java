package org.tideline.engine.expression.function;

import org.tideline.engine.expression.term.Term;

/** A function. Each family is an enum that binds in a switch, so that a run pays only for the functions it calls. */
public interface BuiltIn {
    String name();

    Signature signature();

    /** The call's arguments already fit the signature. */
    Term bind(Call call);
}
