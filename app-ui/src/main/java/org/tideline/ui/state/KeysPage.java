package org.tideline.ui.state;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.StateItem;
import org.tideline.engine.state.StateSize;
import org.tideline.engine.time.Window;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.state.Inventory;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Tips;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;

/** The state browser: a node's keys at the playhead, the largest first, and what one of them holds. */
final class KeysPage extends NodePage {
    private static final int MOST_IN_A_MENU = 128;
    private static final int LONGEST_VALUE = 600;

    private final Peek peek;
    private final TextField search = field("key-search", TEXTS.text("keys.search"), 9);
    private final TextField group = field("key-group", TEXTS.text("column.group"), 6);
    private final Grid<Inventory.KeyState> keys = new Grid<>("key-table");
    private final Grid<StateItem> items = new Grid<>("item-table");
    private final Label summary = Parts.label("", "muted", "footnote");
    private final Pick<Optional<Integer>> subtasks = new Pick<>(
            "pick-subtask",
            index -> index.map(String::valueOf).orElse(TEXTS.text("all")),
            choice -> TEXTS.text("keys.subtask", choice),
            this::chooseSubtask);
    private final Pick<Optional<Window>> windows = new Pick<>(
            "pick-window",
            span -> span.map(some -> playback.wording().window(some)).orElse(TEXTS.text("all")),
            choice -> TEXTS.text("keys.window", choice),
            this::chooseWindow);
    private @Nullable Integer subtask;
    private @Nullable Window window;
    private @Nullable Object chosen;
    private @Nullable KeyQuery asked;
    private long largestBytes = 1;

    KeysPage(Playback playback, Peek peek, NodeChoice watched) {
        super(playback, watched, "pick-node");
        this.peek = peek;
        keys.text(TEXTS.text("column.key"), 9, state -> key(state.key()))
                .number(TEXTS.text("column.subtask"), 6.5, state -> Integer.toString(state.subtask()))
                .number(TEXTS.text("column.groupBrief"), 5.5, state -> Integer.toString(state.group()))
                .number(
                        TEXTS.text("column.entries"),
                        6,
                        state -> count(state.size().entries()))
                .number(
                        TEXTS.text("column.timers"),
                        6,
                        state -> count(state.size().timers()))
                .bar(
                        TEXTS.text("column.size"),
                        7,
                        state -> bytes(state.size().serialisedBytes()),
                        state -> (double) state.size().serialisedBytes() / largestBytes);
        items.text(TEXTS.text("column.state"), 9, StateItem::name)
                .text(TEXTS.text("column.window"), 10, this::windowOf)
                .text(TEXTS.text("column.value"), 19, this::valueOf);
        items.tone(item -> item instanceof StateItem.PendingTimer ? "timer" : "");
        keys.setPrefWidth(0);
        items.setPrefWidth(0);
        keys.onChosen(state -> {
            chosen = state.key();
            refresh();
        });
        Label whole = Parts.label("", "footnote");
        whole.setWrapText(true);
        whole.maxHeightProperty().bind(heightProperty().multiply(0.25));
        items.getSelectionModel().selectedItemProperty().subscribe(item -> {
            whole.setText(item == null ? "" : bytes(item.serialisedBytes()) + " · " + valueOf(item));
            Parts.showIf(whole, item != null);
        });
        HBox tables = Parts.styled(new HBox(keys, items), "halves");
        tables.setMinHeight(0);
        tables.setPrefHeight(0);
        setVgrow(tables, Priority.ALWAYS);
        summary.setId("key-summary");
        Tips.attach(summary, summary::getText);
        getChildren().addAll(row(nodes, subtasks, group, windows, Parts.growing(search)), tables, whole, summary);
    }

    /** Shows the keys of one subtask. */
    void chooseSubtask(Optional<Integer> index) {
        subtask = index.orElse(null);
        refresh();
    }

    @Override
    void show(Frame frame, NodeLog node) {
        if (asked != null && !asked.node().equals(node.id())) {
            window = null;
        }
        KeyQuery query =
                new KeyQuery(node.id(), frame.step(), search.getText(), subtask, group.getText(), window, chosen);
        // A look may be dropped when the page is left, so only an answer settles a query.
        if (!query.equals(asked)) {
            peek.look(frame.recording(), query::answer, answer -> fill(query, answer), this::fail);
        }
    }

    @Override
    void forget() {
        asked = null;
        subtask = null;
        window = null;
    }

    private void chooseWindow(Optional<Window> span) {
        window = span.orElse(null);
        refresh();
    }

    private void fill(KeyQuery query, KeyQuery.Answer answer) {
        asked = query;
        Inventory all = answer.all();
        largestBytes =
                all.keys().isEmpty() ? 1 : Math.max(1, all.keys().get(0).size().serialisedBytes());
        keys.show(answer.found(), TEXTS.text(all.keys().isEmpty() ? "keys.empty" : "keys.noneFound"));
        keys.mark(answer.chosenIndex());
        items.show(answer.items(), "");
        subtasks.show(allAnd(IntStream.range(0, all.groups().subtasks()).boxed()), Optional.ofNullable(subtask));
        windows.show(allAnd(all.windows().stream()), Optional.ofNullable(window));
        String offsets = answer.offsets().entrySet().stream()
                .map(source -> titleOf(source.getKey()) + " " + count(source.getValue()))
                .collect(Collectors.joining(", "));
        StateSize size = answer.size();
        summary.setText(TEXTS.text(
                "keys.summary",
                answer.found().size(),
                all.keys().size(),
                size.entries(),
                size.timers(),
                bytes(size.serialisedBytes()),
                offsets));
        refresh();
    }

    @Override
    void fail(String why) {
        asked = null;
        keys.show(List.of(), why);
        items.show(List.of(), "");
        summary.setText("");
    }

    private String windowOf(StateItem item) {
        return item instanceof StateItem.Entry entry && entry.window() != null
                ? playback.wording().window(entry.window())
                : "";
    }

    private String valueOf(StateItem item) {
        if (item instanceof StateItem.PendingTimer timer) {
            return TEXTS.text(timer.eventTime() ? "timer.event" : "timer.processing", time(timer.time()));
        }
        Object value = ((StateItem.Entry) item).value();
        String text = value instanceof List<?> list && list.size() > LONGEST_VALUE
                ? playback.wording().value(list.subList(0, LONGEST_VALUE))
                : playback.wording().value(value);
        return text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "…" : text;
    }

    private TextField field(String id, String prompt, int columns) {
        TextField field = new TextField();
        field.setId(id);
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        field.setPrefColumnCount(columns);
        field.textProperty().subscribe(() -> {
            chosen = null;
            refresh();
        });
        return field;
    }

    private static <T> List<Optional<T>> allAnd(Stream<T> options) {
        return Stream.concat(
                        Stream.of(Optional.<T>empty()),
                        options.limit(MOST_IN_A_MENU).map(Optional::of))
                .toList();
    }
}
