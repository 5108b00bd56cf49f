package org.tideline.ui.form;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.parameter.Parameter;
import org.tideline.ui.document.Document;

/** An editor's line to its property. Each keystroke goes into the document, so nothing is ever left unapplied. */
final class Slot {
    private final Subject subject;
    private final Parameter<?> parameter;
    private Object gesture = new Object();
    private @Nullable Object shown = new Object();
    private boolean showing;
    private List<Field> fields = List.of();

    Slot(Subject subject, Parameter<?> parameter) {
        this.subject = subject;
        this.parameter = parameter;
    }

    Parameter<?> parameter() {
        return parameter;
    }

    Subject subject() {
        return subject;
    }

    Document document() {
        return subject.document();
    }

    String label() {
        return parameter.label().text();
    }

    /** The last that were known, since a slip in a source's form makes its fields unknown. */
    List<Field> fields() {
        List<Field> now = subject.fields();
        fields = now.isEmpty() ? fields : now;
        return fields;
    }

    /** What follows is undone apart from what came before. */
    void beginStep() {
        gesture = new Object();
    }

    /** Null leaves the property out. */
    void set(@Nullable Object json) {
        if (!showing) {
            shown = json;
            subject.change(gesture, properties -> subject.edits().set(properties, parameter, json));
        }
    }

    /** Says why the editor keeps what was typed from the document; null once it no longer does. */
    void warn(@Nullable String why) {
        subject.warnings().compute(this, (slot, before) -> why);
    }

    /** Whether the controls are being changed by the program, and not by the user. */
    boolean isQuiet() {
        return showing;
    }

    /** Shows the document's value, unless it came from this editor, whose half-typed text must stay as it is. */
    void refresh(Editor editor) {
        Object json = subject.properties().get(parameter.path());
        if (!Objects.equals(json, shown)) {
            shown = json;
            quietly(() -> editor.show(json));
        }
    }

    /** Changes controls without their listeners taking it for the user's doing. */
    void quietly(Runnable change) {
        boolean before = showing;
        showing = true;
        try {
            change.run();
        } finally {
            showing = before;
        }
    }
}
