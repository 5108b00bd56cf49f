package org.tideline.simulator.generator;

import java.util.Arrays;
import java.util.List;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeStyle;
import org.tideline.simulator.times.TimeSpelling;

/** A source that makes its events from a seed. */
public final class GeneratorType implements OperatorType {
    private static final Texts TEXTS = Texts.of(GeneratorType.class);
    private static final String TYPE = "generator-source";
    private static final PropertyTree USUAL = PropertyTree.EMPTY
            .with(GeneratorParameters.LAG_KIND.path(), "exponential")
            .with(
                    SourceParameters.EVENT_TIME.path(),
                    Recipe.FIXED_FIELDS.get(Recipe.TIME).name())
            .with(
                    SourceParameters.ARRIVAL_TIME.path(),
                    Recipe.FIXED_FIELDS.get(Recipe.ARRIVAL).name());
    private static final Description DESCRIPTION = new Description(
            TYPE,
            TEXTS,
            Category.SOURCES,
            Description.Inputs.NONE,
            SourceParameters.PORTS,
            SourceParameters.after(GeneratorParameters.ALL),
            List.of(new Preset(
                    TYPE, TEXTS, USUAL.with("watermark.strategy", "bounded").with("watermark.delay", "2s"))));

    /** A generator whose events arrive a little out of order. */
    public static Node node(String id) {
        return new Node(id, TYPE, USUAL);
    }

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return TEXTS.message(
                "summary", arguments.get(GeneratorParameters.EVENTS), arguments.get(GeneratorParameters.KEYS));
    }

    @Override
    public Blueprint plan(Planning node) {
        Arguments arguments = node.arguments();
        Recipe recipe = Recipe.read(arguments, node.zone());
        String start = arguments.get(GeneratorParameters.START);
        TimeStyle style = new TimeSpelling(null, List.of(start), node.zone()).style();
        int eventTime = timeField(arguments, SourceParameters.EVENT_TIME, Recipe.TIME, Recipe.ARRIVAL);
        boolean hasArrivals = timeField(arguments, SourceParameters.ARRIVAL_TIME, Recipe.ARRIVAL) >= 0;
        return SourceParameters.plan(
                node, new GeneratedEvents(recipe, eventTime, hasArrivals, style, TEXTS.message("origin", node.id())));
    }

    private static int timeField(Arguments arguments, Parameter<List<String>> parameter, int... allowed) {
        List<String> given = arguments.find(parameter).orElse(null);
        if (given == null) {
            return -1;
        }
        return Arrays.stream(allowed)
                .filter(field ->
                        given.equals(List.of(Recipe.FIXED_FIELDS.get(field).name())))
                .findFirst()
                .orElseThrow(() -> new PropertyException(
                        parameter.path(),
                        TEXTS.message(
                                "notItsTime",
                                Hints.excerpt(String.join(", ", given)),
                                Recipe.FIXED_FIELDS.get(allowed[0]).name())));
    }
}
