package org.tideline.simulator.recording;

import java.util.Arrays;
import java.util.List;
import org.tideline.engine.data.Change;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.simulator.recording.columns.Budget;
import org.tideline.simulator.recording.columns.Column;
import org.tideline.simulator.recording.columns.FieldColumn;
import org.tideline.simulator.recording.columns.Range;

/** The rows that left a node by one port. One that only passed through is not stored again. */
public final class PortLog {
    private final Schema schema;
    private final Column steps;
    private final Column fromEvent;
    private final Column holders;
    private final Column places;
    private final List<PortLog> upstream;
    private final Column times;
    private final Column changes;
    private final FieldColumn[] fields;
    private boolean keepsNested = true;
    private final List<Change> changeKinds = List.of(Change.values());

    PortLog(Schema schema, List<PortLog> upstream, Budget budget) {
        this.schema = schema;
        this.upstream = upstream;
        steps = new Column(budget);
        fromEvent = new Column(budget);
        holders = new Column(budget);
        places = new Column(budget);
        times = new Column(budget);
        changes = new Column(budget);
        fields = new FieldColumn[schema.size()];
        Arrays.setAll(fields, field -> new FieldColumn(budget));
    }

    public Schema schema() {
        return schema;
    }

    public int size() {
        return steps.size();
    }

    /** The step of each row. */
    public Column steps() {
        return steps;
    }

    /** A copy of a row, with its time and change kind. */
    public Row row(int index) {
        Row row = new Row(schema);
        copyInto(index, row);
        return row;
    }

    /** The rows that had left when this step was over. */
    public List<Row> rowsUpTo(int step) {
        return Range.upTo(steps.countUpTo(step)).map(this::row);
    }

    /** False for a field that was NULL throughout, as those are that a source was not asked to read. */
    public boolean hasValues(int field) {
        return fields[field].hasValues()
                || (times.size() < size()
                        && upstream.stream().anyMatch(port -> field < port.fields.length && port.hasValues(field)));
    }

    /** Before the first row: fields that are a ROW or an ARRAY will seem unread. */
    void leaveOutNested() {
        keepsNested = false;
    }

    boolean isFromEvent(int index) {
        return fromEvent.get(index) != 0;
    }

    void add(int step, Row row, boolean ofEvent) {
        note(step, ofEvent, -1, times.size());
        times.add(row.time());
        changes.add(row.change() == Change.INSERT ? 0 : changeKinds.indexOf(row.change()));
        for (int field = 0; field < fields.length; field++) {
            if (keepsNested || schema.field(field).type() instanceof Type.Scalar) {
                fields[field].add(row, field);
            }
        }
    }

    /** Adds the row that has just come in by this input. */
    void addPassing(int step, int input, boolean ofEvent) {
        note(step, ofEvent, input, upstream.get(input).size() - 1);
    }

    private void note(int step, boolean ofEvent, int holder, int place) {
        steps.add(step);
        fromEvent.add(ofEvent ? 1 : 0);
        holders.add(holder);
        places.add(place);
    }

    private void copyInto(int index, Row row) {
        int holder = holders.getInt(index);
        int place = places.getInt(index);
        if (holder >= 0) {
            upstream.get(holder).copyInto(place, row);
            return;
        }
        row.setTime(times.get(place));
        row.setChange(changeKinds.get(changes.getInt(place)));
        for (int field = 0; field < fields.length; field++) {
            fields[field].copyInto(place, row, field);
        }
    }
}
