package org.tideline.simulator.values;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.TidelineException;

/** Makes events of the values that a parser finds, and adds them to a batch. For one thread. */
public final class EventBuilder {
    private final Schema types;
    private final Readers shared;
    private final ObjectReader all;
    private final @Nullable ValueReader[] readers;
    private final @Nullable ScalarReader[] textReaders;
    private final BitSet wanted;
    private final int[] wantedFields;
    private final boolean wantsAll;
    private final @Nullable RowTime eventTime;
    private final @Nullable RowTime arrivalTime;
    private EventBatch batch;
    private Row row;
    private @Nullable Message fault;

    /** The fields that hold times must be among the wanted. */
    public EventBuilder(ValueRules rules, @Nullable TimeRule eventTime, @Nullable TimeRule arrivalTime, BitSet wanted) {
        this(new Readers(rules, new StringPool()), eventTime, arrivalTime, wanted);
    }

    private EventBuilder(Readers shared, @Nullable TimeRule eventTime, @Nullable TimeRule arrivalTime, BitSet wanted) {
        this.shared = shared;
        this.wanted = wanted;
        ValueRules rules = shared.rules();
        types = rules.types();
        all = new ObjectReader(types, List.of(), shared);
        readers = new ValueReader[types.size()];
        textReaders = new ScalarReader[types.size()];
        wantedFields = new int[wanted.cardinality()];
        wantsAll = wantedFields.length == types.size();
        for (int index = 0, field = -1; index < wantedFields.length; index++) {
            field = wanted.nextSetBit(field + 1);
            wantedFields[index] = field;
            readers[field] = all.member(field);
            if (readers[field] instanceof ScalarReader scalar
                    && (rules.notation().cells() || !scalar.isOpen())) {
                textReaders[field] = scalar;
            }
        }
        this.eventTime = eventTime == null ? null : new RowTime(eventTime);
        this.arrivalTime = arrivalTime == null ? null : new RowTime(arrivalTime);
        batch = new EventBatch(types, 0);
        row = batch.nextRow();
    }

    /** One like this, which gives the same String for the same text. */
    public EventBuilder forAnotherThread() {
        return new EventBuilder(
                new Readers(shared.rules(), shared.pool()),
                eventTime == null ? null : eventTime.rule(),
                arrivalTime == null ? null : arrivalTime.rule(),
                wanted);
    }

    public Schema types() {
        return types;
    }

    public void fill(EventBatch next) {
        batch = next;
    }

    public boolean wants(int field) {
        return readers[field] != null;
    }

    /** Whether the field is wanted, and its text is all that {@link #text} needs. */
    public boolean wantsText(int field) {
        return textReaders[field] != null;
    }

    /** Whether a field that is not known yet might be wanted too. */
    public boolean wantsAll() {
        return wantsAll;
    }

    /** Whether {@link #addAll} may be used. */
    public boolean readsCells() {
        return wanted.stream().allMatch(this::wantsText);
    }

    /** Adds the rows of consecutive lines; or none, and says false, if one is no event or needs a wider type. */
    public boolean addAll(Cells cells, long firstLine) {
        shared.endRow(false);
        int first = batch.size();
        row = batch.nextRows(cells.rows());
        try {
            for (int field : wantedFields) {
                requireNonNull(textReaders[field]).readColumn(cells, field, row, first);
            }
            if (shared.hasLessons()) {
                return false;
            }
            addRows(cells.rows(), firstLine);
            return true;
        } catch (TidelineException misfit) {
            batch.truncate(first);
            return false;
        }
    }

    /** Begins a row whose every field will be given. One that was begun and not ended is dropped. */
    public void begin() {
        shared.endRow(false);
        row = batch.nextRow();
        fault = null;
    }

    /** Begins a row whose fields are NULL unless they are given. */
    public void beginSparse() {
        begin();
        for (int field : wantedFields) {
            row.setNull(field);
        }
    }

    public void text(int field, char[] chars, int from, int to) {
        ScalarReader reader = textReaders[field];
        if (reader != null) {
            try {
                reader.read(chars, from, to, row, field);
            } catch (TidelineException misfit) {
                blame(field, misfit);
            }
        }
    }

    /** Gives a wanted field the value that the parser is at, and passes it. */
    public void value(int field, JsonParser parser) throws IOException {
        try {
            row.set(field, requireNonNull(readers[field]).read(parser));
        } catch (TidelineException misfit) {
            blame(field, misfit);
        }
    }

    public void newField(String name, @Nullable Object json) {
        all.meet(name, json);
    }

    /** Adds the row as an event, or says why it cannot be one. */
    public @Nullable Message end(long line) {
        if (fault != null) {
            return fault;
        }
        try {
            addRow(line);
        } catch (TidelineException noTime) {
            return noTime.message();
        }
        shared.endRow(true);
        return null;
    }

    public void reject(long line, Message reason, String text) {
        batch.addInvalid(line, reason, text);
    }

    /** The types that the events since the last call need. If they are wider than before, those events are void. */
    public Schema takeLearntTypes() {
        return all.takeLearntSchema();
    }

    private void addRows(int count, long firstLine) {
        for (int index = 0; index < count; index++) {
            row.moveTo(batch.size());
            addRow(firstLine + index);
        }
    }

    private void addRow(long line) {
        batch.add(
                line,
                eventTime == null ? Row.NO_TIME : eventTime.in(row),
                arrivalTime == null ? Row.NO_TIME : arrivalTime.in(row));
    }

    private void blame(int field, TidelineException misfit) {
        if (fault == null) {
            fault = ObjectReader.inField(types.field(field).name(), misfit);
        }
    }
}
