package org.tideline.engine.expression;

import static java.util.Objects.requireNonNull;
import static org.tideline.engine.data.Type.Scalar.BIGINT;
import static org.tideline.engine.data.Type.Scalar.BOOLEAN;
import static org.tideline.engine.data.Type.Scalar.DOUBLE;
import static org.tideline.engine.data.Type.Scalar.STRING;
import static org.tideline.engine.data.Type.Scalar.TIMESTAMP;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.LongBinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.avatica.util.Casing;
import org.apache.calcite.avatica.util.Quoting;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlCharStringLiteral;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNumericLiteral;
import org.apache.calcite.sql.fun.SqlCase;
import org.apache.calcite.sql.parser.SqlParseException;
import org.apache.calcite.sql.parser.SqlParser;
import org.apache.flink.sql.parser.impl.FlinkSqlParserImpl;
import org.apache.flink.sql.parser.validate.FlinkSqlConformance;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** Compiles Flink SQL scalar expressions. */
public final class Expressions {
    private static final Texts TEXTS = Texts.of(Expressions.class);

    private Expressions() {}

    public static Expression compile(String sql, Scope scope) {
        return compile(parse(sql, scope), scope);
    }

    public static AggregateCall compileAggregate(String sql, Scope scope) {
        if (!(parse(sql, scope) instanceof SqlCall call) || call.operandCount() != 1) {
            throw TEXTS.error("aggregate");
        }
        SqlNode argument = call.operand(0);
        return new AggregateCall(
                call.getOperator().getName().toUpperCase(Locale.ROOT),
                call.getFunctionQuantifier() != null,
                argument instanceof SqlIdentifier name && name.isStar() ? null : compile(argument, scope));
    }

    public static Expression widen(Expression value, Type target) {
        if (value.type().equals(target)) {
            return value;
        }
        if (value.type() != BIGINT || target != DOUBLE) {
            throw TEXTS.error("types", value.type(), target);
        }
        return new Node(DOUBLE, (row, cell) -> {
            boolean present = value.evaluate(row, cell);
            cell.setDouble((double) cell.word);
            return present;
        });
    }

    public static Optional<Type> commonType(Type left, Type right) {
        if (left.equals(right)) {
            return Optional.of(left);
        }
        return List.of(BIGINT, DOUBLE).containsAll(List.of(left, right)) ? Optional.of(DOUBLE) : Optional.empty();
    }

    private static SqlNode parse(String sql, Scope scope) {
        String quoted = Pattern.compile("'[^']*'|`[^`]*`|\\b\\w++(?!\\()")
                .matcher(sql)
                .replaceAll(word -> Matcher.quoteReplacement(
                        FieldPath.find(scope.schema(), word.group()).isPresent()
                                ? "`" + word.group() + "`"
                                : word.group()));
        try {
            return SqlParser.create(
                            quoted,
                            SqlParser.config()
                                    .withParserFactory(FlinkSqlParserImpl.FACTORY)
                                    .withConformance(FlinkSqlConformance.DEFAULT)
                                    .withQuoting(Quoting.BACK_TICK)
                                    .withUnquotedCasing(Casing.UNCHANGED))
                    .parseExpression();
        } catch (SqlParseException e) {
            throw new TidelineException(TEXTS.message("syntax", Hints.excerpt(e.getMessage())), e);
        }
    }

    private static Expression compile(SqlNode node, Scope scope) {
        if (node instanceof SqlIdentifier name) {
            String path = String.join(".", name.names);
            return path.equals("rowtime") && scope.timed()
                    ? new Node(TIMESTAMP, (row, cell) -> {
                        cell.word = row.time();
                        return true;
                    })
                    : scope.field(path);
        }
        if (node instanceof SqlNumericLiteral number) {
            return number.isInteger()
                    ? constant(BIGINT, number.longValue(true))
                    : constant(DOUBLE, number.getValueAs(BigDecimal.class).doubleValue());
        }
        if (node instanceof SqlCharStringLiteral text) {
            return constant(STRING, text.getValueAs(String.class));
        }
        if (node instanceof SqlLiteral literal && literal.getValue() instanceof Boolean truth) {
            return constant(BOOLEAN, truth);
        }
        if (node instanceof SqlCase choice) {
            Expression result = compile(requireNonNull(choice.getElseOperand()), scope);
            for (int index = choice.getWhenOperands().size() - 1; index >= 0; index--) {
                Expression when = compile(choice.getWhenOperands().get(index), scope);
                List<Expression> both = alike(compile(choice.getThenOperands().get(index), scope), result);
                result = new Node(
                        both.get(0).type(),
                        (row, cell) -> both.get(when.evaluate(row, cell) && cell.word != 0 ? 0 : 1)
                                .evaluate(row, cell));
            }
            return result;
        }
        if (!(node instanceof SqlCall call) || call.operandCount() != 2) {
            throw TEXTS.error("unsupported", node.getKind());
        }
        List<Expression> both =
                alike(compile(call.<SqlNode>operand(0), scope), compile(call.<SqlNode>operand(1), scope));
        return switch (call.getOperator().getName().toUpperCase(Locale.ROOT)) {
            case "+" -> arithmetic(both, Long::sum, Double::sum);
            case "-" -> arithmetic(both, (a, b) -> a - b, (a, b) -> a - b);
            case "*" -> arithmetic(both, (a, b) -> a * b, (a, b) -> a * b);
            case "/" -> arithmetic(both, (a, b) -> a / divisor(b), (a, b) -> a / b);
            case "%", "MOD" -> arithmetic(both, (a, b) -> a % divisor(b), (a, b) -> a % b);
            case "=" -> comparison(both, order -> order == 0);
            case "<>" -> comparison(both, order -> order != 0);
            case "<" -> comparison(both, order -> order < 0);
            case "<=" -> comparison(both, order -> order <= 0);
            case ">" -> comparison(both, order -> order > 0);
            case ">=" -> comparison(both, order -> order >= 0);
            default -> throw TEXTS.error("unsupported", call.getOperator().getName());
        };
    }

    private static long divisor(long value) {
        if (value == 0) {
            throw TEXTS.error("divisionByZero");
        }
        return value;
    }

    private static List<Expression> alike(Expression left, Expression right) {
        Type type = commonType(left.type(), right.type())
                .orElseThrow(() -> TEXTS.error("types", left.type(), right.type()));
        return List.of(widen(left, type), widen(right, type));
    }

    private static Expression arithmetic(List<Expression> both, LongBinaryOperator whole, DoubleBinaryOperator real) {
        Type type = both.get(0).type();
        return binary(
                type,
                both,
                (a, b) -> type == BIGINT
                        ? (Object) whole.applyAsLong((Long) a, (Long) b)
                        : (Object) real.applyAsDouble((Double) a, (Double) b));
    }

    @SuppressWarnings("unchecked")
    private static Expression comparison(List<Expression> both, IntPredicate test) {
        return binary(BOOLEAN, both, (a, b) -> test.test(((Comparable<Object>) a).compareTo(b)));
    }

    private static Expression binary(Type type, List<Expression> both, BiFunction<Object, Object, Object> function) {
        return new Node(type, (row, cell) -> {
            Object left = both.get(0).value(row, cell);
            Object right = both.get(1).value(row, cell);
            return left != null
                    && right != null
                    && constant(type, function.apply(left, right)).evaluate(row, cell);
        });
    }

    private static Expression constant(Type type, Object value) {
        return new Node(type, (row, cell) -> {
            cell.setBoxed(type, value);
            return true;
        });
    }

    private record Node(Type type, java.util.function.BiPredicate<Row, Cell> body) implements Expression {
        @Override
        public boolean evaluate(Row row, Cell result) {
            return body.test(row, result);
        }
    }
}
