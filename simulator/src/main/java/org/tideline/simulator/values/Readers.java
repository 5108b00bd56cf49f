package org.tideline.simulator.values;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Type;

/** Makes the readers of one thread, and holds what they share. */
final class Readers {
    private final ValueRules rules;
    private final NumberReader numbers;
    private final Inference inference;
    private final StringPool pool;

    /** What the current row would teach about types. It counts only if the row turns out to be valid. */
    private final List<Runnable> lessons = new ArrayList<>();

    Readers(ValueRules rules, StringPool pool) {
        this.pool = pool;
        this.rules = rules;
        numbers = new NumberReader(rules.notation().decimalMark());
        inference = new Inference(rules.notation());
    }

    ValueReader of(Type type, List<String> path) {
        if (type instanceof Type.ArrayOf array) {
            return new ArrayReader(of(array.element(), path));
        }
        if (type instanceof Type.RowOf row && !Types.isOpen(row)) {
            return new ObjectReader(row.schema(), path, this);
        }
        return new ScalarReader(type, path, this);
    }

    ValueRules rules() {
        return rules;
    }

    NumberReader numbers() {
        return numbers;
    }

    StringPool pool() {
        return pool;
    }

    Type typeOf(@Nullable Object value) {
        return inference.typeOf(Collections.singletonList(value));
    }

    void teach(Runnable lesson) {
        lessons.add(lesson);
    }

    boolean hasLessons() {
        return !lessons.isEmpty();
    }

    void endRow(boolean valid) {
        if (!lessons.isEmpty()) {
            if (valid) {
                lessons.forEach(Runnable::run);
            }
            lessons.clear();
        }
    }
}
