package org.tideline.ui.tuning;

import java.util.function.Function;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.ui.document.Document;

/** Edits that are worked out from a plan. */
final class PlanEdits {
    private PlanEdits() {}

    /** A plan that is a moment behind the document would take back the edit in between, so its own is waited for. */
    static void apply(Document document, Function<Plan, Pipeline> change) {
        Plan plan = document.planProperty().get();
        if (plan.pipeline().equals(document.pipeline())) {
            document.replace(change.apply(plan));
            return;
        }
        int opened = document.openedProperty().get();
        document.planProperty().addListener(new InvalidationListener() {
            @Override
            public void invalidated(Observable plans) {
                plans.removeListener(this);
                if (document.openedProperty().get() == opened) {
                    apply(document, change);
                }
            }
        });
    }
}
