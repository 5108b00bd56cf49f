package org.tideline.ui.state;

import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Texts;
import org.tideline.ui.work.Latest;

/** The newest result of a kind of measurement, which is made off the UI thread. */
public final class Study<T> implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(Study.class);

    private final Latest work;
    private final ReadOnlyObjectWrapper<@Nullable T> result = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper absence = new ReadOnlyStringWrapper("");
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private @Nullable Object subject;

    Study(String name) {
        work = new Latest(name);
    }

    /** Null while there is none. */
    public ReadOnlyObjectProperty<@Nullable T> resultProperty() {
        return result.getReadOnlyProperty();
    }

    /** Why there is no result: it is being measured, or that failed. Empty if none was asked for. */
    public ReadOnlyStringProperty absenceProperty() {
        return absence.getReadOnlyProperty();
    }

    @Nullable
    T result() {
        return result.get();
    }

    ReadOnlyBooleanProperty runningProperty() {
        return running.getReadOnlyProperty();
    }

    /** Does nothing if the last measurement was of an equal subject. */
    void measure(Object of, long delayMillis, Supplier<T> measurement) {
        if (!of.equals(subject)) {
            subject = of;
            settle(null, TEXTS.text("measuring"));
            running.set(true);
            work.run(delayMillis, measurement, done -> settle(done, ""), fault -> settle(null, fault.getMessage()));
        }
    }

    void onChange(Runnable listener) {
        result.subscribe(listener);
        absence.subscribe(listener);
    }

    /** Cancels the measurement, or forgets its result. */
    void clear() {
        subject = null;
        work.cancel();
        settle(null, "");
    }

    @Override
    public void close() {
        work.close();
    }

    private void settle(@Nullable T value, String otherwise) {
        running.set(false);
        result.set(value);
        absence.set(otherwise);
    }
}
