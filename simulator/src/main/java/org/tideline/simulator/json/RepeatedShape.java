package org.tideline.simulator.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tideline.simulator.chunks.PlainLines;
import org.tideline.simulator.values.Cells;
import org.tideline.simulator.values.EventBuilder;
import org.tideline.simulator.values.Octets;

/** Lines that differ from one which Jackson has read only in their values, where those have no escape or exponent. */
final class RepeatedShape extends PlainLines {
    private static final int UNWANTED = -1;
    private static final int LONGEST_NUMBER = 100;
    private static final long BACKSLASHES = Octets.repeated('\\');
    private static final long CONTROLS = Octets.repeated(' ');
    private static final Literal TRUE = new Literal("true".toCharArray());
    private static final Literal FALSE = new Literal("false".toCharArray());
    private static final Literal NULL = new Literal("null".toCharArray());

    private final EventBuilder events;
    private final Map<String, Integer> fieldsByName;

    /** The text before each value, and last that after them all. None while there is no shape. */
    private Literal[] between = {};

    private int[] fieldOfValue = {};
    private int[] absentFields = {};

    RepeatedShape(EventBuilder events, Map<String, Integer> fieldsByName) {
        super(events);
        this.events = events;
        this.fieldsByName = fieldsByName;
    }

    @Override
    protected void prepare(Cells cells, int from) {
        char[] chars = cells.chars();
        int to = from;
        while (chars[to] != '\n' && chars[to] != '\r') {
            to++;
        }
        between = new Literal[0];
        try (JsonParser parser = JsonRecords.FACTORY.createParser(Arrays.copyOfRange(chars, from, to))) {
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                learn(parser, cells, from, to);
            }
        } catch (IOException notJson) {
            // It has no shape, and the parser that follows says why.
        }
    }

    @Override
    protected int scan(Cells cells, int from) {
        int at = from;
        for (int value = 0; value < between.length; value++) {
            at = pass(between[value], cells, at);
            if (at == NOT_PLAIN) {
                break;
            }
            if (value == fieldOfValue.length) {
                for (int field : absentFields) {
                    cells.setAbsent(field);
                }
                return at;
            }
            int start = at;
            at = endOfValue(cells, start);
            if (at == NOT_PLAIN) {
                break;
            }
            note(fieldOfValue[value], start, at, cells);
        }
        return NOT_PLAIN;
    }

    private void learn(JsonParser parser, Cells cells, int from, int to) throws IOException {
        List<Literal> texts = new ArrayList<>();
        IntStream.Builder fields = IntStream.builder();
        BitSet named = new BitSet();
        int end = from;
        int field = UNWANTED;
        for (JsonToken token = parser.nextToken(); !parser.getParsingContext().inRoot(); token = parser.nextToken()) {
            if (token == JsonToken.FIELD_NAME && parser.getParsingContext().getNestingDepth() == 1) {
                Integer known = fieldsByName.get(parser.currentName());
                field = known != null && events.wants(known) ? known : UNWANTED;
                if (field != UNWANTED ? named.get(field) : known == null && events.wantsAll()) {
                    return;
                }
            } else if (token.isScalarValue()) {
                int start = from + (int) parser.currentTokenLocation().getCharOffset();
                texts.add(new Literal(Arrays.copyOfRange(cells.chars(), end, start)));
                fields.add(field);
                end = endOfValue(cells, start);
                if (end == NOT_PLAIN || (token.isNumeric() && end - start != parser.getTextLength())) {
                    return;
                }
                if (field != UNWANTED) {
                    named.set(field);
                }
            } else if (field != UNWANTED) {
                return;
            }
        }
        if (parser.nextToken() == null) {
            texts.add(new Literal(Arrays.copyOfRange(cells.chars(), end, to)));
            between = texts.toArray(between);
            fieldOfValue = fields.build().toArray();
            absentFields = IntStream.range(0, events.types().size())
                    .filter(each -> events.wants(each) && !named.get(each))
                    .toArray();
        }
    }

    private static void note(int field, int from, int to, Cells cells) {
        if (field == UNWANTED) {
            return;
        }
        char first = cells.chars()[from];
        if (first == 'n') {
            cells.setAbsent(field);
        } else {
            int quote = first == '"' ? 1 : 0;
            cells.set(field, from + quote, to - quote);
        }
    }

    private static int pass(Literal expected, Cells cells, int from) {
        return expected.standsAt(cells, from) ? from + expected.length() : NOT_PLAIN;
    }

    private static int endOfValue(Cells cells, int from) {
        char first = cells.chars()[from];
        if (first == '"') {
            int end = cells.octets().findQuoteOr(BACKSLASHES, CONTROLS, from + 1);
            return cells.chars()[end] == '"' ? end + 1 : NOT_PLAIN;
        }
        if (first <= '9') {
            return endOfNumber(cells, first == '-' ? from + 1 : from);
        }
        return pass(first == 't' ? TRUE : first == 'f' ? FALSE : NULL, cells, from);
    }

    private static int endOfNumber(Cells cells, int from) {
        int at = cells.chars()[from] == '0' ? from + 1 : endOfDigits(cells, from);
        if (at != NOT_PLAIN && cells.chars()[at] == '.') {
            at = endOfDigits(cells, at + 1);
        }
        return at - from > LONGEST_NUMBER ? NOT_PLAIN : at;
    }

    private static int endOfDigits(Cells cells, int from) {
        int end = cells.octets().findNonDigit(from);
        return end > from ? end : NOT_PLAIN;
    }
}
