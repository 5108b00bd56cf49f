package org.tideline.engine.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Questions about the parser's trees. */
public final class Trees {
    private Trees() {}

    public static List<SqlNode> children(@Nullable SqlNode node) {
        List<@Nullable SqlNode> parts = node instanceof SqlNodeList list
                ? list.getList()
                : node instanceof SqlCall call ? call.getOperandList() : List.of();
        return parts.stream().filter(Objects::nonNull).toList();
    }

    /** The node and all below it. */
    public static Stream<SqlNode> all(SqlNode node) {
        List<SqlNode> found = new ArrayList<>(List.of(node));
        for (int index = 0; index < found.size(); index++) {
            found.addAll(children(found.get(index)));
        }
        return found.stream();
    }

    /** The parts of a condition that AND joins. */
    static List<SqlNode> conjuncts(@Nullable SqlNode condition) {
        return condition == null ? List.of() : operandsOfChain(condition, node -> node.getKind() == SqlKind.AND);
    }

    static List<SqlNode> operandsOfChain(SqlNode node, Predicate<SqlNode> isLink) {
        return isLink.test(node)
                ? children(node).stream()
                        .flatMap(part -> operandsOfChain(part, isLink).stream())
                        .toList()
                : List.of(node);
    }

    /** The name of a call's function or operator in upper case; empty for anything else. */
    public static String operator(SqlNode node) {
        return node instanceof SqlCall call
                ? StringUtils.stripStart(call.getOperator().getName().toUpperCase(Locale.ROOT), "$")
                : "";
    }

    /** With dots between its parts. */
    public static String name(SqlIdentifier identifier) {
        return String.join(".", identifier.names);
    }

    static Optional<String> alias(SqlNode node) {
        return node.getKind() == SqlKind.AS
                ? Optional.of(name((SqlIdentifier) children(node).get(1)))
                : Optional.empty();
    }

    /** The name that an item of a select list gives its column, if it gives any. */
    public static Optional<String> columnName(SqlNode item) {
        return item instanceof SqlIdentifier path ? Optional.of(path.names.get(path.names.size() - 1)) : alias(item);
    }
}
