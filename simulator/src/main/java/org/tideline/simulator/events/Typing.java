package org.tideline.simulator.events;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeStyle;
import org.tideline.simulator.times.TimeSpelling;
import org.tideline.simulator.values.Inference;
import org.tideline.simulator.values.TimeRule;
import org.tideline.simulator.values.Types;
import org.tideline.simulator.values.ValueRules;

/** Settles the types of a source's fields: inferred, then as declared, then as its times need them. */
final class Typing {
    private static final Texts TEXTS = Texts.of(Typing.class);

    private final Survey survey;
    private final Findings findings;
    private final ZoneId zone;
    private final Set<List<String>> declared = new HashSet<>();
    private final Map<List<String>, TimeSpelling> spellings = new HashMap<>();
    private Schema types;

    Typing(Survey survey, ZoneId zone, Findings findings) {
        this.survey = survey;
        this.zone = zone;
        this.findings = findings;
        types = new Inference(survey.notation()).schemaOf(survey.columns());
    }

    ValueRules rules() {
        return new ValueRules(types, survey.notation(), declared, spellings, true);
    }

    /** A name that the first rows lack is added: JSON may show it later. */
    void declare(String name, Type type) {
        List<String> path = FieldPath.find(types, name).map(this::namesOf).orElse(List.of(name));
        types = Types.with(types, path, type);
        declared.add(path);
    }

    /** Null if no field is named. */
    @Nullable
    TimeRule timeRule(List<String> names, Parameter<?> property, @Nullable String format, Parameter<?> formatProperty) {
        if (names.isEmpty()) {
            return null;
        }
        List<FieldPath> parts = new ArrayList<>();
        for (String name : names) {
            if (survey.columns().isEmpty() && FieldPath.find(types, name).isEmpty()) {
                declare(name, Type.Scalar.STRING);
            }
            parts.add(PropertyException.blame(property.path(), () -> timeField(name)));
        }
        String name = String.join(" + ", names);
        TimeSpelling spelling =
                PropertyException.blame(formatProperty.path(), () -> new TimeSpelling(format, textsOf(parts), zone));
        for (FieldPath part : parts) {
            types = Types.with(types, namesOf(part), parts.size() == 1 ? Type.Scalar.TIMESTAMP : Type.Scalar.STRING);
        }
        if (parts.size() == 1) {
            spellings.putIfAbsent(namesOf(parts.get(0)), spelling);
        }
        report(name, spelling, format == null ? formatProperty : null);
        return new TimeRule(name, parts, spelling);
    }

    /** For the fields that are declared TIMESTAMP and hold neither of the two times. */
    void spellOtherTimes() {
        for (List<String> path : declared) {
            FieldPath field = FieldPath.require(types, String.join(".", path));
            if (field.type() == Type.Scalar.TIMESTAMP && !spellings.containsKey(path)) {
                spellings.put(
                        path,
                        PropertyException.blame(
                                DeclaredColumns.PARAMETER.path(),
                                () -> new TimeSpelling(null, textsOf(List.of(field)), zone)));
            }
        }
    }

    private FieldPath timeField(String name) {
        FieldPath field = FieldPath.require(types, name);
        if (!(field.type() instanceof Type.Scalar) && !Types.isOpen(field.type())) {
            throw TEXTS.error("time.nested", name, Hints.excerpt(field.type()));
        }
        return field;
    }

    private void report(String name, TimeSpelling spelling, @Nullable Parameter<?> unsetFormat) {
        if (unsetFormat != null) {
            spelling.foundFormat().ifPresent(format -> {
                findings.say(TimeSpelling.describe(format, name));
                findings.keep(unsetFormat.path(), format);
            });
        }
        if (spelling.isLocal() && spelling.style() == TimeStyle.DATE_TIME) {
            findings.say(TEXTS.message("found.local", name, zone.equals(ZoneOffset.UTC) ? "UTC" : zone.getId()));
        }
    }

    private List<String> namesOf(FieldPath field) {
        List<String> names = new ArrayList<>(field.nested());
        names.add(0, types.field(field.index()).name());
        return names;
    }

    /** The first values of these fields, joined with spaces. */
    private List<String> textsOf(List<FieldPath> parts) {
        List<String> texts = textsOf(parts.get(0));
        for (FieldPath part : parts.subList(1, parts.size())) {
            List<String> more = textsOf(part);
            for (int index = 0; index < Math.min(texts.size(), more.size()); index++) {
                texts.set(index, texts.get(index) + " " + more.get(index));
            }
        }
        return texts;
    }

    private List<String> textsOf(FieldPath field) {
        List<String> texts = new ArrayList<>();
        for (Object outer :
                survey.columns().getOrDefault(types.field(field.index()).name(), List.of())) {
            Object value = field.valueBelow(outer);
            if (value != null) {
                texts.add(value.toString());
            }
        }
        return texts;
    }
}
