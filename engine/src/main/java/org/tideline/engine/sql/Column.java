package org.tideline.engine.sql;

/**
 * A column as a query sees it.
 *
 * @param table the name that may stand before its own; empty if there is none
 * @param field the field of the rows that holds its values
 * @param hidden whether {@code *} leaves it out
 * @param finerType the DATE or DECIMAL that the field holds as a TIMESTAMP or a DOUBLE; otherwise empty
 */
record Column(String table, String name, String field, Role role, boolean hidden, String finerType) {
    Column(String name, String field, Role role) {
        this("", name, field, role, false, "");
    }

    static Column hidden(String name, String field, Role role) {
        return new Column("", name, field, role, true, "");
    }

    Column named(String otherTable, String otherName) {
        return new Column(otherTable, otherName, field, role, hidden, finerType);
    }

    Column in(String otherField) {
        return new Column(table, name, otherField, role, hidden, finerType);
    }

    Column as(Role otherRole) {
        return new Column(table, name, field, otherRole, hidden, finerType);
    }

    Column typed(String otherType) {
        return new Column(table, name, field, role, hidden, otherType);
    }
}
