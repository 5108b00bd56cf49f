package org.tideline.ui.importing;

import static java.util.Objects.requireNonNullElse;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.importing.ImportChoices;
import org.tideline.simulator.importing.ImportPreview;
import org.tideline.simulator.importing.Roles;
import org.tideline.ui.controls.Parts;

/** The guesses about a file, each of which can be changed. */
final class ImportForm extends GridPane {
    private static final Texts TEXTS = Texts.of(ImportForm.class);
    private static final int COLUMNS = 4;
    private static final List<String> ENCODINGS =
            List.of("UTF-8", "windows-1252", "GB18030", "Big5", "Shift_JIS", "EUC-KR", "windows-1251", "UTF-16LE");
    private static final List<String> FORMATS =
            List.of("day-first", "month-first", "epoch-s", "epoch-ms", "epoch-us", "epoch-ns");

    private final Consumer<UnaryOperator<ImportChoices>> change;
    private final List<Choice<?>> all = new ArrayList<>();
    private final List<BiConsumer<ImportChoices, ImportPreview>> followers = new ArrayList<>();
    private Roles roles = new Roles(List.of(), List.of(), null, null);

    ImportForm(Consumer<UnaryOperator<ImportChoices>> change) {
        this.change = change;
        getStyleClass().add("import-form");
        ColumnConstraints even = new ColumnConstraints();
        even.setPercentWidth(100.0 / COLUMNS);
        getColumnConstraints().setAll(Collections.nCopies(COLUMNS, even));
        time("eventTime", TEXTS.text("choose"), Roles::eventTime, Roles::withEventTime);
        time("arrivalTime", TEXTS.text("fileOrder"), Roles::arrivalTime, Roles::withArrivalTime);
        field("partitionBy", Roles::partition, Roles::withPartition);
        field("key", Roles::key, Roles::withKey);
        format("timeFormat", Roles::eventTime);
        format("arrivalTimeFormat", Roles::arrivalTime);
        zone();
        layout("encoding", plain(ENCODINGS), "UTF-8").typed(text -> text);
        ofTables(layout(
                        "delimiter",
                        List.of(
                                worded(",", "comma"),
                                worded(";", "semicolon"),
                                worded("\t", "tab"),
                                worded("|", "bar"),
                                worded(" ", "space")),
                        null)
                .typed(text -> text));
        ofTables(layout("header", List.of(worded(true, "header.yes"), worded(false, "header.no")), null));
        ofTables(layout(
                "decimalMark",
                List.of(worded(null, "worked.out"), worded("point", "point"), worded("comma", "comma")),
                null));
    }

    void show(ImportChoices choices, ImportPreview preview) {
        roles = preview.roles();
        followers.forEach(follower -> follower.accept(choices, preview));
    }

    void askFor(@Nullable String property) {
        all.forEach(choice -> choice.askFor(property));
    }

    private void time(
            String property,
            String none,
            Function<Roles, List<String>> get,
            BiFunction<Roles, List<String>, Roles> set) {
        Choice<List<String>> choice =
                add(property, fields -> setRoles(set.apply(roles, requireNonNullElse(fields, List.of()))));
        followers.add((choices, preview) -> choice.show(
                Stream.concat(Stream.of(List.<String>of()), preview.times().stream())
                        .map(fields ->
                                new Choice.Option<>(fields, fields.isEmpty() ? none : String.join(" + ", fields)))
                        .toList(),
                get.apply(roles)));
    }

    private void field(
            String property, Function<Roles, @Nullable String> get, BiFunction<Roles, @Nullable String, Roles> set) {
        Choice<Object> choice = add(property, field -> setRoles(set.apply(roles, (String) field)));
        followers.add((choices, preview) ->
                choice.show(after(worded(null, "none"), plain(preview.sample().fields())), get.apply(roles)));
    }

    private void format(String property, Function<Roles, List<String>> of) {
        Choice<Object> choice = add(property, format -> change.accept(choices -> choices.with(property, format)));
        choice.typed(text -> text);
        List<Choice.Option<Object>> formats = FORMATS.stream()
                .map(format -> worded(format, "format." + format))
                .toList();
        followers.add((choices, preview) -> {
            choice.show(
                    after(worded(null, "worked.out"), formats),
                    preview.properties().get(property));
            choice.setDisable(of.apply(roles).isEmpty());
        });
    }

    private void zone() {
        String property = Settings.TIME_ZONE.path();
        Choice<Object> choice = add(property, zone -> change.accept(choices -> choices.withZone((String) zone)));
        choice.typed(text -> text);
        List<Choice.Option<Object>> zones = plain(Stream.concat(
                        Stream.of("UTC", ZoneId.systemDefault().getId()),
                        ZoneId.getAvailableZoneIds().stream().sorted())
                .distinct()
                .toList());
        followers.add((choices, preview) ->
                choice.show(zones, requireNonNullElse(choices.settings().get(property), "UTC")));
    }

    private Choice<Object> layout(String property, List<Choice.Option<Object>> options, @Nullable Object usual) {
        Choice<Object> choice = add(property, value -> change.accept(choices -> choices.withLayout(property, value)));
        followers.add((choices, preview) -> {
            Object value = preview.properties().get(property);
            choice.show(options, value == null ? usual : value);
        });
        return choice;
    }

    private void ofTables(Choice<?> choice) {
        followers.add((choices, preview) -> Parts.showIf(
                choice,
                requireNonNullElse(preview.properties().get("fileFormat"), "csv")
                        .equals("csv")));
    }

    private void setRoles(Roles changed) {
        roles = changed;
        change.accept(choices -> choices.withRoles(changed));
    }

    private <T> Choice<T> add(String property, Consumer<@Nullable T> chosen) {
        Choice<T> choice = new Choice<>(property, TEXTS.text("caption." + property), chosen);
        add(choice, all.size() % COLUMNS, all.size() / COLUMNS);
        all.add(choice);
        return choice;
    }

    private static Choice.Option<Object> worded(@Nullable Object value, String key) {
        return new Choice.Option<>(value, TEXTS.text("option." + key));
    }

    private static List<Choice.Option<Object>> plain(List<String> values) {
        return values.stream()
                .map(value -> new Choice.Option<Object>(value, value))
                .toList();
    }

    private static List<Choice.Option<Object>> after(Choice.Option<Object> first, List<Choice.Option<Object>> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }
}
