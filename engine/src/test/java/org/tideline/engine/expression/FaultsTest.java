package org.tideline.engine.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.testing.Pipelines;
import org.tideline.engine.text.TextRange;
import org.tideline.engine.text.TidelineException;

class FaultsTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            user = 'a' AND amout > 1        ; amout             ; Did you mean “amount”?
            amout                           ; amout             ; Did you mean “amount”?
            value + from.grop               ; from.grop         ; Did you mean “from.group”?
            localtime_ms                    ; localtime_ms      ; field
            user || UPER(user)              ; UPER              ; Did you mean “UPPER”?
            value + UPPER(amount)           ; UPPER(amount)     ; Argument 1 of UPPER is BIGINT, but must be text
            LPAD(user)                      ; LPAD(user)        ; Write LPAD(text, length, padding).
            `CAST`(user, user, 1)           ; `CAST`(user, user, 1) ; Write CAST(value AS type).
            value > 1 AND user = 1          ; user = 1          ; STRING and INT have no common type
            amount AND TRUE                 ; amount AND TRUE   ; must be BOOLEAN, not BIGINT
            -user                           ; -user             ; must be a number
            day - day                       ; day - day         ; TIMESTAMPDIFF
            price % 2                       ; price % 2         ; exact numbers
            CAST(day AS BIGINT)             ; CAST(day AS BIGINT) ; EXTRACT(EPOCH
            CAST(user AS STRNG)             ; STRNG             ; Did you mean “STRING”?
            day > 'noon'                    ; day > 'noon'      ; “noon” cannot be read as TIMESTAMP
            amount + RAND()                 ; RAND              ; repeatable
            day < current_timestamp         ; current_timestamp ; rowtime
            SUM(amount) / 2                 ; SUM               ; combines many rows
            JSON_QUERY(user, '$')           ; JSON_QUERY        ; not supported
            amount IN (SELECT 1)            ; SELECT 1          ; not supported
            REGEXP(user, '(')               ; REGEXP(user, '(') ; Unclosed group
            DATE_FORMAT(day, 'bb')          ; DATE_FORMAT(day, 'bb') ; not a time format
            value != 1                      ; !=                ; Write <>.
            user = "ann"                    ; "                 ; single quotes
            user = 'ann                     ; 'ann              ; never closed
            ABS((value)                     ; (                 ; never closed
            value > 1 AND                   ; AND               ; ends too early
            amount price                    ; price             ; cannot be read at “price”
            NULL                            ; NULL              ; CAST(NULL AS STRING)
            """)
    void aFaultNamesItsPlaceAndItsFix(String sql, String place, String words) {
        ExpressionException fault = faultIn(sql);
        assertThat(sql.substring(fault.range().start(), fault.range().end())).isEqualTo(place);
        assertThat(fault.getMessage()).contains(words);
        assertThat(fault.message().text(Locale.CHINESE)).containsPattern("\\p{IsHan}");
    }

    @Test
    void theRangeCountsTabsLineBreaksAndEmoji() {
        String sql = "user = '😀'\r\n\tAND value > 1\n AND\tamout > 1";
        assertThat(faultIn(sql).range()).isEqualTo(new TextRange(sql.indexOf("amout"), sql.indexOf("amout") + 5));
    }

    @Test
    void theRangeReachesThePlansProblem() {
        Plan plan = Pipelines.plan(Pipelines.of(
                Pipelines.source("in", "'eventTime': 'ts'", "a 1 1"),
                Pipelines.node("big", "filter", "'where': 'v > 1 AND vv < 9'", "in"),
                Pipelines.sink("out", "big")));
        assertThat(plan.problems())
                .singleElement()
                .extracting(Problem::property, Problem::range)
                .containsExactly("where", new TextRange(10, 12));
    }

    @Test
    void rowsWithoutATimeHaveNoRowtime() {
        Scope untimed = new Scope(Order.SCOPE.schema(), false, ZoneOffset.UTC);
        assertThatThrownBy(() -> Expressions.compile("rowtime", untimed)).hasMessageContaining("assign-watermarks");
    }

    @Test
    void tooLargeAnExpressionIsRefused() {
        assertThat(faultIn("1 + ".repeat(5_000) + "1")).hasMessageContaining("longer than 20,000");
        assertThat(faultIn("(".repeat(51) + "1" + ")".repeat(51))).hasMessageContaining("more than 50 deep");
        assertThat(faultIn("1 + ".repeat(302) + "1")).hasMessageContaining("more than 300 deep");
        assertThat(faultIn("NOT ".repeat(4_000) + "TRUE")).hasMessageContaining("more than 300 deep");
        assertThat(faultIn("NULLIF(".repeat(40) + "amount" + ", 1)".repeat(40))).hasMessageContaining("50,000 steps");
        assertThat(Order.valueOf("(1 + ".repeat(50) + "amount" + ")".repeat(50)))
                .isEqualTo(62L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            amount / (value - 3)                                        ; In “amount / (value - 3)”: Division by zero
            CAST(user AS INT)                                           ; “ann” cannot be read as INT
            day + amount * INTERVAL '999' YEAR                          ; outside the years
            DATE_FORMAT(day, 'pD')                                      ; not a time format
            REPEAT(user, 2000000000)                                    ; 1,000,000
            LPAD(user, 9000000000, 'x')                                 ; 1,000,000
            REPLACE(REPEAT(user, 99999), 'n', REPEAT('x', 99999))       ; 1,000,000
            REGEXP_REPLACE(REPEAT(user, 99999), '', REPEAT('x', 99999)) ; 1,000,000
            ARRAY_JOIN(SPLIT(REPEAT(user, 9999), ''), REPEAT('x', 9999)); 1,000,000
            REGEXP(REPEAT(user, 40), '(.*n){30}!')                      ; too many steps
            REGEXP(user, REPEAT('(|)', 60) || '(?!)')                   ; too many steps
            REGEXP(user, REPEAT('^?', 60) || '(?!)')                    ; too many steps
            REGEXP(REPEAT(user, 300000), '(a|nn)*!')                    ; too many steps
            """)
    void aRowThatCannotBeComputedFailsWithAMessage(String sql, String words) {
        Expression expression = Expressions.compile(sql, Order.SCOPE);
        assertThatThrownBy(() -> Order.valueOf(expression))
                .isInstanceOf(TidelineException.class)
                .hasMessageContaining(words);
    }

    @Test
    void likeDoesNotBacktrack() {
        assertThat(Order.valueOf("REPEAT(user, 3000) LIKE REPEAT('%n', 200) || '_!'"))
                .isEqualTo(false);
    }

    @Test
    void countingStepsChangesNoMatch() {
        List<String> pieces = List.of(
                "a", "n", "(", ")", "(?i)", "(?<=a)", "[", "[^", "]", "^", "$", "|", "*", "?", "\\)", "\\Q)\\E", "\\1",
                "\\z", "\\b", "\\\\", "&&");
        String text = "Ann)] a^$(?=:\\nn";
        Random random = new Random(7);
        int valid = 0;
        for (int round = 0; round < 3_000; round++) {
            String regex = random.ints(1 + random.nextInt(7), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            String sql = "REGEXP_REPLACE('" + text + "', '" + regex + "', '-')";
            try {
                String expected = text.replaceAll(regex, "-");
                assertThat(Order.valueOf(sql)).as("%s", regex).isEqualTo(expected);
                valid++;
            } catch (PatternSyntaxException invalid) {
                assertThat(faultIn(sql)).hasMessageContaining("not a valid pattern");
            }
        }
        assertThat(valid).isGreaterThan(500);
    }

    private static ExpressionException faultIn(String sql) {
        return catchThrowableOfType(ExpressionException.class, () -> Expressions.compile(sql, Order.SCOPE));
    }
}
