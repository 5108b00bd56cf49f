package org.tideline.simulator.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.checkpoint.Outlet;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.plan.Plan;
import org.tideline.simulator.kafka.RecordMaker;
import org.tideline.simulator.kafka.Topic;
import org.tideline.simulator.kafka.TopicWriter;
import org.tideline.simulator.sink.FileSinks;

/** The sinks of a run that shows its rows as they come: the screen, files that grow, and topics. */
public final class LiveSinks implements Outlet, AutoCloseable {

    private final Plan plan;
    private final Map<String, Topic> topics;
    private final Map<String, String> environment;
    private final FileSinks files;
    private final List<TopicWriter> writers = new ArrayList<>();
    private boolean published;

    /** The topics are by node; any other Kafka sink goes to the screen. */
    public LiveSinks(Plan plan, Sinks screen, Map<String, Topic> topics, Map<String, String> environment) {
        this.plan = plan;
        this.topics = topics;
        this.environment = environment;
        files = new FileSinks(screen);
    }

    @Override
    public RowWriter open(Target target) {
        Topic topic = topics.get(target.node());
        if (topic == null) {
            return files.open(target);
        }
        Arguments arguments =
                new Arguments(plan.node(target.node()).orElseThrow().node().properties());
        TopicWriter writer =
                new TopicWriter(topic, new RecordMaker(arguments, target.shape(), target.zone()), environment);
        writers.add(writer);
        return writer;
    }

    /** Lets others see the rows so far. The first call replaces earlier files of the same names. */
    void publish() {
        published = true;
        files.reveal();
        writers.forEach(TopicWriter::requireNoFailure);
    }

    @Override
    public void confirm() {
        writers.forEach(TopicWriter::confirm);
    }

    /** Whether the run got as far as receiving anything. If not, it has left no mark. */
    public boolean isPublished() {
        return published;
    }

    public Map<Path, Long> filesWritten() {
        return files.rowsWritten();
    }

    /** The rows for each topic's name. */
    public Map<String, Long> topicsWritten() {
        Map<String, Long> rows = new LinkedHashMap<>();
        writers.forEach(writer -> rows.merge(writer.topic().name(), writer.rows(), Long::sum));
        return rows;
    }

    @Override
    public void close() {
        try (files) {
            writers.forEach(TopicWriter::close);
        }
    }
}
