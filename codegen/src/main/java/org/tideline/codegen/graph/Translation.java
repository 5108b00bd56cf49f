package org.tideline.codegen.graph;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** A target's code for each node, with all that must be said about it. */
public final class Translation {
    private static final Texts TEXTS = Texts.of(Translation.class);

    private final Map<String, List<String>> code = new LinkedHashMap<>();
    private final Set<Remark> remarks = new LinkedHashSet<>();
    private final Set<Port> missing = new HashSet<>();

    /** Does a node's work. If the target cannot express it, that is noted and the answer is false. */
    public boolean attempt(Stage stage, Runnable work) {
        try {
            work.run();
            return true;
        } catch (Inexpressible what) {
            remark(stage, Remark.Kind.REFUSED, what.message());
            return false;
        }
    }

    public void add(Stage stage, String text) {
        code.computeIfAbsent(stage.planned().owner(), id -> new ArrayList<>()).add(text.stripTrailing());
    }

    public void remark(Stage stage, Remark.Kind kind, Message text) {
        remarks.add(stage.remark(kind, text));
    }

    /** Says that this side output is not exported, if it is wired. */
    public void leaveOut(Stage stage, String port, Message why) {
        if (stage.isWired(port)) {
            missing.add(new Port(stage.id(), port));
            remark(stage, Remark.Kind.LEFT_OUT, TEXTS.message("port.leftOut", port, why));
        }
    }

    /** Whether the node follows a side output that was left out. If so, it is left out too. */
    public boolean cutsOff(Stage stage, List<Port> inputs) {
        Optional<Port> gone = inputs.stream().filter(missing::contains).findFirst();
        gone.ifPresent(port -> {
            stage.planned().description().ports().forEach(own -> missing.add(new Port(stage.id(), own)));
            if (!stage.planned().isStep()) {
                remark(stage, Remark.Kind.LEFT_OUT, TEXTS.message("node.cutOff"));
            }
        });
        return gone.isPresent();
    }

    /** By the id of the pipeline's own node, upstream ones first. */
    public Map<String, List<String>> code() {
        return code;
    }

    public List<Remark> remarks() {
        return List.copyOf(remarks);
    }
}
