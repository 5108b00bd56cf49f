package org.tideline.codegen.expression;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.expression.term.Casts;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/** Writes expressions as Java. What it cannot write is {@link Inexpressible}. */
public record JavaExpressions(Surroundings around) {
    private static final Texts TEXTS = Texts.of(JavaExpressions.class);
    private static final Set<String> LOGIC = Set.of(
            "AND",
            "OR",
            "NOT",
            "IN",
            "BETWEEN ASYMMETRIC",
            "BETWEEN SYMMETRIC",
            "IS NULL",
            "IS UNKNOWN",
            "IS TRUE",
            "IS FALSE",
            "IS DISTINCT FROM");

    /** Whether the condition is TRUE. */
    public Code condition(Syntax condition) {
        return truth(condition).holds();
    }

    /** The value for a field of this type, or null. */
    public String stored(Syntax syntax, Type field) {
        return value(syntax).storedAs(field).orNull().text();
    }

    public Value value(Syntax syntax) {
        if (syntax.isConstant() && (syntax.value() == null || !syntax.type().isNested())) {
            return Constants.of(syntax.value(), syntax.type());
        }
        String operator = syntax.operator();
        if (Comparisons.isOne(operator) || operator.contains("NOT ") || LOGIC.contains(operator)) {
            return truth(syntax).value();
        }
        return switch (operator) {
            case Syntax.FIELD -> field(requireNonNull(syntax.field()));
            case Syntax.ROW_TIME -> around.rowTime();
            case "CASE" -> choice(syntax, syntax.operands().size() / 2);
            case "IF" -> choice(syntax, 1);
            default -> call(syntax, syntax.operands().stream().map(this::value).toList());
        };
    }

    private Value call(Syntax syntax, List<Value> operands) {
        SqlType type = syntax.type();
        String operator = syntax.operator();
        return switch (operator) {
            case "+", "-", "*", "/", "%", "MOD" ->
                operands.size() == 1
                        ? operator.equals("-") ? Calculations.negate(operands.get(0)) : operands.get(0)
                        : Calculations.combine(
                                operator.replace("MOD", "%"), operands.get(0), operands.get(1), type, zone());
            case "CAST", "TRY_CAST" -> cast(syntax, operands.get(0));
            case "COALESCE", "IFNULL" -> Choices.firstPresent(operands, type);
            case "NULLIF" ->
                Choices.choose(
                        List.of(Comparisons.of("=", operands.get(0), operands.get(1))
                                .holds()),
                        List.of(Constants.of(null, type), operands.get(0)),
                        type);
            case "GREATEST", "LEAST" -> Choices.extreme(operator.equals("GREATEST"), operands, type);
            case "||", "CONCAT" ->
                Value.strict(
                        operands.stream()
                                .map(Value::code)
                                .reduce((left, right) -> left.infix("+", Code.Level.SUM, right))
                                .orElseThrow(),
                        type,
                        operands);
            case "CONCAT_WS" ->
                Value.strict(
                        Code.atom("Sql.join(" + listed(operands, Type.Scalar.STRING) + ")"),
                        type,
                        operands.subList(0, 1));
            case "ARRAY" ->
                Value.strict(
                        Code.atom("Sql.array(" + listed(operands, type.element().carrier()) + ")"), type, List.of());
            case "DOT" ->
                below(
                        operands.get(0),
                        memberOf(
                                operands.get(0),
                                String.valueOf(syntax.operand(1).value())));
            default -> function(syntax, operands);
        };
    }

    private Value function(Syntax syntax, List<Value> operands) {
        StringBuilder name = new StringBuilder(syntax.operator());
        List<Value> arguments = new ArrayList<>();
        for (int index = 0; index < operands.size(); index++) {
            Syntax operand = syntax.operand(index);
            if (operand.type().kind() == SqlType.Kind.KEYWORD) {
                name.append(':').append(operand.value());
            } else {
                // A remainder is left wider than SQL's type for it.
                arguments.add(operands.get(index).as(operand.type()));
            }
        }
        return Functions.call(name.toString(), arguments, syntax.type(), zone()).orElseThrow(() -> refusal(syntax));
    }

    /** The length of a CHAR or a VARCHAR is not part of its type here, so only the text shows it. */
    private Value cast(Syntax syntax, Value value) {
        if (syntax.text()
                .text()
                .matches("(?is).*CHAR(?:ACTER)?(?:\\s+VARYING)?\\s*(?:\\(\\s*\\d+\\s*\\)|(?<!VARCHAR))[\\s)]*")) {
            throw new Inexpressible(TEXTS.message("type", "CHAR(n), VARCHAR(n)"));
        }
        return Calculations.cast(value, syntax.type(), syntax.operator().equals("TRY_CAST"), zone());
    }

    private Value choice(Syntax syntax, int conditions) {
        List<Syntax> operands = syntax.operands();
        return Choices.choose(
                operands.subList(0, conditions).stream().map(this::condition).toList(),
                operands.subList(conditions, operands.size()).stream()
                        .map(this::value)
                        .toList(),
                syntax.type());
    }

    private Truth truth(Syntax syntax) {
        return syntax.isConstant() ? Truth.of(value(syntax)) : truth(syntax.operator(), syntax);
    }

    private Truth truth(String operator, Syntax syntax) {
        if (operator.contains("NOT ")) {
            return truth(operator.replace("NOT ", ""), syntax).not();
        }
        if (Comparisons.isOne(operator)) {
            return compare(operator, syntax, 1);
        }
        return switch (operator) {
            case "AND" -> Truth.all(syntax.operands().stream().map(this::truth).toList());
            case "OR" -> Truth.any(syntax.operands().stream().map(this::truth).toList());
            case "NOT" -> truth(syntax.operand(0)).not();
            case "IN" -> in(syntax);
            case "BETWEEN ASYMMETRIC" -> between(syntax, 1, 2);
            case "BETWEEN SYMMETRIC" -> Truth.any(List.of(between(syntax, 1, 2), between(syntax, 2, 1)));
            case "IS NULL", "IS UNKNOWN" -> isNull(syntax.operand(0));
            case "IS TRUE" -> truth(syntax.operand(0)).settled();
            case "IS FALSE" -> truth(syntax.operand(0)).not().settled();
            case "IS DISTINCT FROM" ->
                Truth.any(List.of(
                                compare("=", syntax, 1).settled(),
                                Truth.all(List.of(isNull(syntax.operand(0)), isNull(syntax.operand(1))))))
                        .not();
            default ->
                Truth.of(value(new Syntax(
                        operator, syntax.operands(), syntax.type(), syntax.text(), syntax.field(), false, null)));
        };
    }

    private Truth in(Syntax syntax) {
        List<Syntax> choices = syntax.operands().subList(1, syntax.operands().size());
        if (syntax.operand(0).type().equals(SqlType.STRING)
                && choices.stream().allMatch(choice -> choice.value() instanceof String)) {
            Value sought = value(syntax.operand(0));
            String texts = JavaText.strings(choices.stream()
                    .map(choice -> String.valueOf(choice.value()))
                    .toList());
            Code found = Code.atom("List.of(" + texts + ").contains(" + sought.code() + ")");
            return Truth.of(found, found.prefixed("!"), List.of(sought));
        }
        return Truth.any(IntStream.rangeClosed(1, choices.size())
                .mapToObj(index -> compare("=", syntax, index))
                .toList());
    }

    private Truth isNull(Syntax operand) {
        Value value = value(operand);
        return new Truth(value.absent(), value.present(), true);
    }

    private Truth between(Syntax syntax, int low, int high) {
        return Truth.all(List.of(compare(">=", syntax, low), compare("<=", syntax, high)));
    }

    private Truth compare(String operator, Syntax syntax, int other) {
        return Comparisons.of(
                operator,
                comparable(syntax.operand(0), syntax.operand(other)),
                comparable(syntax.operand(other), syntax.operand(0)));
    }

    /** A text that is compared with a time is read as one. */
    private Value comparable(Syntax own, Syntax other) {
        if (other.type().isTime() && own.value() instanceof String text) {
            Term time = Casts.in(around.zone()).cast(Term.constant(SqlType.STRING, text), other.type());
            return Constants.of(time.constantValue(), other.type());
        }
        return value(own);
    }

    private Value field(FieldPath path) {
        return below(around.field(path.index()), path.nested());
    }

    private static List<String> memberOf(Value row, String name) {
        Schema schema = ((Type.RowOf) row.type().carrier()).schema();
        FieldPath path = FieldPath.require(schema, name);
        return Stream.concat(Stream.of(schema.field(path.index()).name()), path.nested().stream())
                .toList();
    }

    private Value below(Value outermost, List<String> names) {
        Value value = outermost;
        for (String name : names) {
            Schema row = ((Type.RowOf) value.type().carrier()).schema();
            Code member = value.code().call(around.component(row, name) + "()");
            value = Value.fallible(
                    member, SqlType.of(row.field(row.indexOf(name)).type()), List.of(value));
        }
        return value;
    }

    private static String listed(List<Value> values, Type type) {
        return values.stream()
                .map(value -> value.storedAs(type).orNull().text())
                .collect(Collectors.joining(", "));
    }

    private static Inexpressible refusal(Syntax call) {
        return new Inexpressible(
                Functions.has(call.operator())
                        ? TEXTS.message(
                                "function.form",
                                call.operator(),
                                Hints.excerpt(call.text().text()))
                        : TEXTS.message("function.unknown", call.operator()));
    }

    private String zone() {
        return JavaText.zone(around.zone());
    }
}
