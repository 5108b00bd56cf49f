package org.tideline.engine.sql;

/**
 * A column as a query sees it.
 *
 * @param table the name that may stand before its own; empty if there is none
 * @param field the field of the rows that holds its values
 * @param hidden whether {@code *} leaves it out
 */
record Column(String table, String name, String field, Role role, boolean hidden) {
    Column(String name, String field, Role role) {
        this("", name, field, role, false);
    }

    Column named(String otherTable, String otherName) {
        return new Column(otherTable, otherName, field, role, hidden);
    }

    Column in(String otherField) {
        return new Column(table, name, otherField, role, hidden);
    }

    Column as(Role otherRole) {
        return new Column(table, name, field, otherRole, hidden);
    }
}
