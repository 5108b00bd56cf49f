package org.tideline.engine.pipeline;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;

/** One line for each property of a node, each typed event and each text or change of a lesson; all else stays on its line. */
final class PipelineLayout extends MinimalPrettyPrinter {
    private static final int NODE_DEPTH = 3;

    @Override
    public void beforeObjectEntries(JsonGenerator out) throws IOException {
        out.writeRaw(gap(out, 0, " "));
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
        out.writeRaw(": ");
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
        out.writeRaw("," + gap(out, 0, " "));
    }

    @Override
    public void writeEndObject(JsonGenerator out, int entries) throws IOException {
        out.writeRaw((entries == 0 ? "" : gap(out, -1, " ")) + "}");
    }

    @Override
    public void beforeArrayValues(JsonGenerator out) throws IOException {
        out.writeRaw(gap(out, 0, ""));
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
        out.writeRaw("," + gap(out, 0, " "));
    }

    @Override
    public void writeEndArray(JsonGenerator out, int values) throws IOException {
        out.writeRaw((values == 0 ? "" : gap(out, -1, "")) + "]");
    }

    private static String gap(JsonGenerator out, int indentChange, String onOneLine) {
        JsonStreamContext context = out.getOutputContext();
        int depth = context.getNestingDepth();
        return isBroken(context) ? "\n" + "  ".repeat(depth + indentChange) : onOneLine;
    }

    private static boolean isBroken(JsonStreamContext context) {
        int depth = context.getNestingDepth();
        String member = context.getParent().getCurrentName();
        for (JsonStreamContext outer = context.getParent(); !outer.inRoot(); outer = outer.getParent()) {
            String name = String.valueOf(outer.getCurrentName());
            if (outer.getNestingDepth() == 1 && name.equals("lesson")) {
                return true;
            }
            // A change such as “clicks.watermark” keeps its value on its line.
            if (name.contains(".")) {
                return false;
            }
        }
        return depth <= NODE_DEPTH
                ? !"settings".equals(member)
                : depth == NODE_DEPTH + 1 && context.inArray() && "rows".equals(member);
    }
}
