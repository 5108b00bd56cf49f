package org.tideline.engine.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.engine.data.Type;

class ExpressionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            user                                                    ; ann
            USER || '!'                                             ; ann!
            UPPER(user)                                             ; ANN
            -value + count * 2                                      ; 1
            value NOT BETWEEN -count AND end                        ; false
            value IS NOT DISTINCT FROM -end                         ; false
            EXTRACT(DAY FROM day)                                   ; 14
            FLOOR(day TO DAY) + INTERVAL '1' DAY                    ; 2026-03-15T00:00:00Z
            TIMESTAMPDIFF(DAY, CAST(timestamp AS TIMESTAMP), day)   ; 71
            day > TIMESTAMP '2026-01-01 00:00:00'                   ; true
            CASE WHEN case > end THEN end ELSE case END             ; 5
            CASE value WHEN 3 THEN end END                          ; 5
            from.group                                              ; east
            TRIM(LEADING 'e' FROM from.group)                       ; ast
            'user' || user -- it's the user                         ; userann
            `unit price` * 金额                                     ; 13.5
            rowtime                                                 ; 1970-01-01T00:00:05Z
            SECOND(ROWTIME) + 1                                     ; 6
            """)
    void namesNeedNoBackTicksForBeingWordsOfSql(String sql, String expected) {
        assertThat(Order.valueOf(sql)).hasToString(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            SUBSTRING(user, count)                                  ; nn
            IF(amount > 0, user, NULL)                              ; ann
            day + INTERVAL '120' SECOND                             ; 2026-03-14T09:32:00Z
            day > DATE '2026-03-14'                                 ; true
            HOUR(rowtime - INTERVAL '1' MINUTE)                     ; 23
            LPAD('😀', 2, '😀') || UPPER('ß')                       ; 😀😀SS
            amount IN (12.5, 0.5)                                   ; false
            TO_TIMESTAMP('2023-02-30 00:00:00', 'HH')               ; 2023-02-28T00:00:00Z
            TO_DATE(user, 'yyyy') IS NULL                           ; true
            JSON_VALUE('{"a": 1}', '$.a' RETURNING DOUBLE)          ; 1.0
            """)
    void differsFromFlinkAsTheManualSays(String sql, String expected) {
        assertThat(Order.valueOf(sql)).hasToString(expected);
    }

    @Test
    void aDayStartsAtLocalMidnightWhenTheClocksChange() {
        Scope berlin = new Scope(Order.SCOPE.schema(), true, ZoneId.of("Europe/Berlin"));
        Expression start = Expressions.compile("FLOOR(day + INTERVAL '15' DAY TO DAY)", berlin);
        assertThat(Order.valueOf(start)).hasToString("2026-03-28T23:00:00Z");
    }

    @Test
    void theScopeLearnsWhichFieldsAreRead() {
        Set<String> read = new HashSet<>();
        Scope scope = new Scope(Order.SCOPE.schema(), true, ZoneOffset.UTC, field -> read.add(field.name()));
        Expressions.compile("from.group = user OR HOUR(rowtime) > 1", scope);
        assertThat(read).containsExactlyInAnyOrder("from", "user");
    }

    @Test
    void anAggregateCallHasOptionsAndAFilter() {
        AggregateCall call = Expressions.compileAggregate(
                "percentile(DISTINCT value * 2, 0.9) FILTER (WHERE user = 'bob')", Order.SCOPE);
        assertThat(call.function()).isEqualTo("PERCENTILE");
        assertThat(call.distinct()).isTrue();
        assertThat(Order.valueOf(call.argument())).isEqualTo(6L);
        assertThat(call.options()).containsExactly(0.9);
        assertThat(Order.valueOf(call.filter())).isEqualTo(false);
        assertThat(Expressions.compileAggregate("COUNT(*) FILTER (WHERE value > 1)", Order.SCOPE)
                        .argument())
                .isNull();
        assertThatThrownBy(() -> Expressions.compileAggregate("SUM(amount) + 1", Order.SCOPE))
                .hasMessageContaining("one aggregate call");
    }

    @Test
    void numbersWidenInsideArraysToo() {
        Expression whole = Expressions.compile("ARRAY[amount, NULL]", Order.SCOPE);
        Type common = Expressions.commonType(whole.type(), new Type.ArrayOf(Type.Scalar.DOUBLE))
                .orElseThrow();
        assertThat(Order.valueOf(Expressions.widen(whole, common))).isEqualTo(Arrays.asList(12.0, null));
        assertThat(Expressions.commonType(Type.Scalar.BIGINT, Type.Scalar.STRING))
                .isEmpty();
    }

    @Test
    void simpleFormsCompileWithoutTheParser() throws Exception {
        List<URL> withoutParser = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (!entry.contains("calcite") && !entry.contains("flink-sql-parser")) {
                withoutParser.add(Path.of(entry).toUri().toURL());
            }
        }
        try (URLClassLoader loader =
                new URLClassLoader(withoutParser.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Callable<?> simple = (Callable<?>) loader.loadClass(SimpleOnes.class.getName())
                    .getConstructor()
                    .newInstance();
            assertThat(simple.call()).isEqualTo(List.of("ann", "east", 1.5, "ANN", 9L, "COUNT", true, "SUM"));
        }
    }

    /** Runs in a class loader of its own. */
    public static final class SimpleOnes implements Callable<List<Object>> {
        @Override
        public List<Object> call() {
            return List.of(
                    Order.valueOf(" user "),
                    Order.valueOf("from.group"),
                    Order.valueOf("`Unit Price`"),
                    Order.valueOf("upper(user)"),
                    Order.valueOf("HOUR(day)"),
                    Expressions.compileAggregate("count( * )", Order.SCOPE).function(),
                    Expressions.compileAggregate("COUNT(DISTINCT user)", Order.SCOPE)
                            .distinct(),
                    Expressions.compileAggregate("SUM(金额)", Order.SCOPE).function());
        }
    }

    @Test
    void theManualListsEveryFunction() throws IOException {
        List<String> listed = Files.readAllLines(Path.of("../docs/expressions.md")).stream()
                .dropWhile(line -> !line.equals("## Functions"))
                .filter(line -> line.startsWith("| `"))
                .toList();
        assertThat(listed)
                .containsExactlyElementsOf(Vocabulary.functions().stream()
                        .map(function -> "| `" + function.signature() + "` | "
                                + function.help().text(Locale.ENGLISH) + " |")
                        .toList());
    }
}
