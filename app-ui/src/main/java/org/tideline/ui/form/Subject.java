package org.tideline.ui.form;

import java.util.List;
import java.util.function.UnaryOperator;
import javafx.collections.ObservableMap;
import org.tideline.engine.data.Field;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.plan.Settings;
import org.tideline.ui.document.Document;

/** What a form edits: a node, the pipeline's settings, or one item of a list in a node. */
public interface Subject {
    Document document();

    PropertyEdits edits();

    PropertyTree properties();

    void change(Object gesture, UnaryOperator<PropertyTree> change);

    /** With paths that start at these properties. */
    List<Problem> problems();

    /** What is wrong with input that has not reached the document, by the editor that holds it. */
    ObservableMap<Object, String> warnings();

    /** The fields that come in, or a source's own. None while the plan does not know them. */
    List<Field> fields();

    static Subject settingsOf(Document document) {
        return new NodeSubject(document, null, new PropertyEdits(Settings.PARAMETERS, List.of()));
    }

    static Subject of(Document document, Node node) {
        PropertyEdits edits = document.simulator()
                .catalogue()
                .find(node.type())
                .map(OperatorType::description)
                .map(description -> new PropertyEdits(description.parameters(), description.presets()))
                .orElse(new PropertyEdits(List.of(), List.of()));
        return new NodeSubject(document, node.id(), edits);
    }
}
