package org.tideline.codegen.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.join.JoinLayout;
import org.tideline.engine.nodes.union.UnionLayout;
import org.tideline.engine.operator.AddedFields;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/** Where the fields of a node's output come from, in their order. */
public final class Lineage {
    private static final Texts TEXTS = Texts.of(Lineage.class);

    private Lineage() {}

    public static List<Syntax> fieldsOf(Schema schema) {
        return IntStream.range(0, schema.size())
                .mapToObj(index -> Syntax.of(at(schema, index)))
                .toList();
    }

    public static List<Syntax> keyOf(StreamShape stream) {
        return stream.key().stream()
                .map(name -> Syntax.of(FieldPath.require(stream.schema(), name)))
                .toList();
    }

    /** The top-level field that is known to hold the rows' event time. */
    public static Optional<FieldPath> timeOf(StreamShape stream) {
        return stream.timeFields().stream()
                .flatMap(name -> FieldPath.find(stream.schema(), name).stream())
                .filter(path -> path.nested().isEmpty() && path.type() == Type.Scalar.TIMESTAMP)
                .findFirst();
    }

    public static List<Syntax> ofMap(Stage stage) {
        List<Field> fields = new ArrayList<>();
        List<Syntax> set = new ArrayList<>();
        stage.options().named("set").forEach((name, sql) -> {
            Syntax value = Syntax.of(sql, stage.scope());
            set.add(value);
            fields.add(new Field(name, value.type().carrier()));
        });
        AddedFields added = new AddedFields(stage.input(), fields);
        Schema widened = added.output().schema();
        List<Syntax> values = new ArrayList<>(fieldsOf(widened));
        for (int index = 0; index < set.size(); index++) {
            values.set(added.position(index), set.get(index));
        }
        return stage.options().has("keep")
                ? stage.options().texts("keep").stream()
                        .map(name -> kept(name, widened, values))
                        .toList()
                : values;
    }

    /** Nothing where this input of a union lacks the field. */
    public static List<Optional<FieldPath>> ofUnion(Stage stage, int input) {
        Schema own = stage.input(input).schema();
        UnionLayout layout = new UnionLayout(stage.planned().inputs());
        List<Optional<FieldPath>> paths =
                new ArrayList<>(Collections.nCopies(layout.schema().size(), Optional.empty()));
        for (int field = 0; field < own.size(); field++) {
            paths.set(layout.position(input, field), Optional.of(at(own, field)));
        }
        return paths;
    }

    /** The fields of a join's right input that follow the left one's: all but its key. */
    public static List<FieldPath> ofRight(Stage stage) {
        return ofJoin(stage, JoinLayout.ofPairs(stage.planning()), JoinLayout.RIGHT).stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /** For the late rows of a join: nothing where a row of this input has no such field. */
    public static List<Optional<FieldPath>> ofEither(Stage stage, int input) {
        return ofJoin(stage, JoinLayout.ofEither(stage.planning()), input);
    }

    private static List<Optional<FieldPath>> ofJoin(Stage stage, JoinLayout layout, int input) {
        Schema own = stage.input(input).schema();
        return IntStream.range(0, layout.size())
                .mapToObj(position -> layout.fieldAt(position, input).stream()
                        .mapToObj(field -> at(own, field))
                        .findFirst())
                .toList();
    }

    private static FieldPath at(Schema schema, int index) {
        return new FieldPath(index, List.of(), schema.field(index).type());
    }

    private static Syntax kept(String name, Schema widened, List<Syntax> values) {
        FieldPath path = FieldPath.require(widened, name);
        Syntax whole = values.get(path.index());
        if (path.nested().isEmpty()) {
            return whole;
        }
        FieldPath outer = whole.field();
        if (outer == null) {
            throw new Inexpressible(TEXTS.message("keep.computed", Hints.excerpt(name)));
        }
        List<String> nested =
                Stream.concat(outer.nested().stream(), path.nested().stream()).toList();
        return Syntax.of(new FieldPath(outer.index(), nested, path.type()));
    }
}
