package org.tideline.engine.expression.term;

import java.util.List;
import java.util.stream.Stream;
import org.tideline.engine.expression.term.SqlType.Kind;
import org.tideline.engine.text.Texts;

/** Three-valued logic and the choices built on it. None evaluates an operand that it does not need. */
public final class Logic {
    private static final Texts TEXTS = Texts.of(Logic.class);

    private Logic() {}

    public static Term and(List<Term> conditions) {
        return settledBy(0, conditions);
    }

    public static Term or(List<Term> conditions) {
        return settledBy(1, conditions);
    }

    public static Term not(Term value) {
        return condition(value).mapWord(SqlType.BOOLEAN, word -> word ^ 1);
    }

    public static Term isNull(Term value) {
        Evaluator operand = value.evaluator();
        return Term.of(SqlType.BOOLEAN, List.of(value), (row, cell) -> {
            cell.word = operand.evaluate(row, cell) ? 0 : 1;
            return true;
        });
    }

    public static Term isTrue(Term value) {
        return firstPresent(List.of(condition(value), Term.constant(SqlType.BOOLEAN, false)));
    }

    /** The first value that is not NULL; all are of one type. */
    public static Term firstPresent(List<Term> values) {
        Evaluator[] each = evaluators(values);
        return Term.of(values.get(0).type(), values, (row, cell) -> {
            for (Evaluator value : each) {
                if (value.evaluate(row, cell)) {
                    return true;
                }
            }
            return false;
        });
    }

    /** The result of the first TRUE condition. There is one more result than conditions, for when none is. */
    public static Term choose(List<Term> conditions, List<Term> results, Casts casts) {
        List<Term> alike = casts.alike(results);
        Evaluator[] when = evaluators(conditions.stream().map(Logic::condition).toList());
        Evaluator[] then = evaluators(alike);
        List<Term> operands = Stream.concat(conditions.stream(), alike.stream()).toList();
        return Term.of(alike.get(0).type(), operands, (row, cell) -> {
            int branch = 0;
            while (branch < when.length && !(when[branch].evaluate(row, cell) && cell.word != 0)) {
                branch++;
            }
            return then[branch].evaluate(row, cell);
        });
    }

    public static Term condition(Term value) {
        if (value.type().kind() == Kind.NULL) {
            return Term.constant(SqlType.BOOLEAN, null);
        }
        if (value.type().kind() != Kind.BOOLEAN) {
            throw TEXTS.error("types.condition", value.type().toString());
        }
        return value;
    }

    private static Term settledBy(long decisive, List<Term> conditions) {
        Evaluator[] each = evaluators(conditions.stream().map(Logic::condition).toList());
        return Term.of(SqlType.BOOLEAN, conditions, (row, cell) -> {
            boolean known = true;
            for (Evaluator condition : each) {
                if (!condition.evaluate(row, cell)) {
                    known = false;
                } else if (cell.word == decisive) {
                    return true;
                }
            }
            return known;
        });
    }

    private static Evaluator[] evaluators(List<Term> terms) {
        return terms.stream().map(Term::evaluator).toArray(Evaluator[]::new);
    }
}
