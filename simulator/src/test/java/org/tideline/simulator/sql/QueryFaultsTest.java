package org.tideline.simulator.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.plan.Problem;

class QueryFaultsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            SELECT shp FROM sales | shp | Did you mean “shop”?
            SELECT s.qty + UPER(s.shop) FROM sales s | UPER | Did you mean “UPPER”?
            SELECT 1, s.qty + s.shop FROM sales s | s.qty + s.shop | BIGINT and STRING
            SELECT * FROM sale | sale | Did you mean “sales”?
            SELECT shop, COUNT(*) FROM sales | shop | not in GROUP BY
            SELECT SUM(item) FROM sales | SUM(item) | needs a number
            SELECT shop FROM sales WHERE COUNT(*) > 1 | COUNT(*) | HAVING
            SELECT SUM(MAX(qty)) FROM sales | MAX(qty) | outside any other aggregate
            SELECT shop FROM sales WHERE qty | qty | BOOLEAN
            SELECT count FROM sales | count | back-ticks
            SELECT * FROM sales WHERE | WHERE | ends too early
            DELETE FROM sales | DELETE FROM sales | one SELECT
            SELECT id FROM orders o JOIN pays p ON o.ts = p.ts | id | Several columns
            SELECT * FROM orders o JOIN pays p ON o.id = p.id | orders o JOIN pays p ON o.id = p.id | regular JOIN
            SELECT * FROM orders o JOIN pays p ON o.ts < p.ts | orders o JOIN pays p ON o.ts < p.ts | regular JOIN
            SELECT * FROM orders o LEFT JOIN pays p ON o.ts = p.ts | orders o LEFT JOIN pays p ON o.ts = p.ts | LEFT JOIN
            SELECT SUM(qty) OVER (ORDER BY ts) FROM sales | SUM(qty) OVER (ORDER BY ts) | SUM OVER
            SELECT ROW_NUMBER() OVER (ORDER BY ts) FROM sales | ROW_NUMBER() OVER (ORDER BY ts) | a limit
            SELECT * FROM sales LIMIT 3 | SELECT * FROM sales LIMIT 3 | LIMIT
            SELECT shop FROM sales GROUP BY ROLLUP(shop) | ROLLUP(shop) | ROLLUP
            SELECT * FROM sales WHERE shop IN (SELECT shop FROM pays) | SELECT shop FROM pays | subquery
            SELECT STDDEV_POP(qty) FROM sales | STDDEV_POP(qty) | not supported
            SELECT ARRAY_AGG(qty) FROM sales | ARRAY_AGG(qty) | IS NOT NULL
            SELECT * FROM TUMBLE(TABLE sales, DESCRIPTOR(qty), INTERVAL '1' DAY) | qty | Use “ts”
            SELECT * FROM TUMBLE((SELECT FLOOR(ts TO DAY) t FROM sales), DESCRIPTOR(t), INTERVAL '1' DAY) | t | has none
            SELECT * FROM TUMBLE(TABLE sales, DESCRIPTOR(ts), INTERVAL '1' MONTH) | INTERVAL '1' MONTH | days or less
            SELECT * FROM orders UNION ALL SELECT * FROM sales | SELECT * FROM sales | 5 columns
            """)
    void aFaultIsLaidOnItsCharacters(String query, String place, String words) {
        Problem problem = problemOf(query);

        assertThat(problem.message().text(Locale.ENGLISH)).contains(words);
        assertThat(query.substring(problem.range().start(), problem.range().end()))
                .isEqualTo(place);
    }

    @Test
    void aQueryPastALimitIsRefused() {
        String doubling = IntStream.range(0, 70)
                .mapToObj(
                        level -> "t%d AS (SELECT * FROM t%d UNION ALL SELECT * FROM t%<d)".formatted(level + 1, level))
                .collect(Collectors.joining(", "));
        Map.of(
                        "SELECT " + "CASE ".repeat(30) + "qty" + " WHEN 1 THEN 2 WHEN 2 THEN 1 END".repeat(30)
                                + " FROM sales",
                        "40,000 parts",
                        "SELECT '" + "x".repeat(20_000) + "' FROM sales",
                        "20,000 characters",
                        "SELECT * FROM (".repeat(51) + "TABLE sales" + ")".repeat(51),
                        "50 deep",
                        "SELECT qty" + " + 1".repeat(3000) + " FROM sales",
                        "300 deep",
                        "WITH t0 AS (TABLE sales), " + doubling + " TABLE t70",
                        "50 deep",
                        "SELECT qty FROM sales" + " UNION ALL SELECT qty FROM sales".repeat(220),
                        "200 nodes")
                .forEach((query, words) -> assertThat(problemOf(query).message().text(Locale.ENGLISH))
                        .contains(words));
    }

    private static Problem problemOf(String query) {
        Plan plan = Shop.plan(Shop.asking(query));
        assertThat(plan.nodes()).noneMatch(PlannedNode::isStep);
        assertThat(plan.problems())
                .extracting(Problem::node, Problem::property)
                .containsExactly(Tuple.tuple(Shop.QUERY, "query"));
        return plan.problems().get(0);
    }
}
