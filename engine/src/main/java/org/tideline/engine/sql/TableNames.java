package org.tideline.engine.sql;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.SqlWithItem;
import org.tideline.engine.expression.ExpressionException;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.text.TextRange;

/** The tables that a query reads by name. */
public final class TableNames {
    private TableNames() {}

    /** Also those that WITH defines. */
    public static List<SqlIdentifier> in(SqlNode query) {
        return Trees.all(query)
                .flatMap(TableNames::tablesOf)
                .map(SqlUtil::stripAs)
                .filter(SqlIdentifier.class::isInstance)
                .map(SqlIdentifier.class::cast)
                .toList();
    }

    /** The node with its query following new ids of its inputs. Any other node, or a query that cannot be read, stays. */
    public static Node following(Node node, Map<String, String> ids) {
        if (!node.type().equals(QueryType.TYPE)
                || !(node.properties().get(QueryType.QUERY.path()) instanceof String query)) {
            return node;
        }
        Map<String, String> changed = new HashMap<>(ids);
        changed.entrySet().removeIf(id -> id.getKey().equals(id.getValue()) || !query.contains(id.getKey()));
        try {
            return changed.isEmpty() ? node : node.withProperty(QueryType.QUERY.path(), renamed(query, changed));
        } catch (ExpressionException halfTyped) {
            return node;
        }
    }

    private static String renamed(String query, Map<String, String> ids) {
        SqlText text = new SqlText(query, Queries.LONGEST);
        SqlNode statement = text.statements().get(0);
        List<SqlIdentifier> names = new ArrayList<>(in(statement));
        Trees.all(statement).forEach(node -> {
            if (node instanceof SqlWithItem item) {
                names.add(item.name);
            } else if (node instanceof SqlIdentifier name && name.names.size() > 1) {
                names.add(name);
            }
        });
        Rewrite rewrite = new Rewrite(text, new TextRange(0, query.length()));
        for (SqlIdentifier name : names) {
            String id = ids.get(name.names.get(0));
            if (id != null) {
                rewrite.replace(name.getComponent(0), Spelling.inQuery(id));
            }
        }
        return rewrite.text();
    }

    private static Stream<SqlNode> tablesOf(SqlNode node) {
        if (node instanceof SqlSelect select) {
            return Stream.ofNullable(select.getFrom());
        }
        if (node instanceof SqlJoin join) {
            return Stream.of(join.getLeft(), join.getRight());
        }
        return node.getKind() == SqlKind.EXPLICIT_TABLE ? Trees.children(node).stream() : Stream.empty();
    }
}
