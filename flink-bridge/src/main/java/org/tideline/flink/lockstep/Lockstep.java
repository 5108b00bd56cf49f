package org.tideline.flink.lockstep;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.memory.ManagedMemoryUseCase;
import org.apache.flink.runtime.checkpoint.SubTaskInitializationMetricsBuilder;
import org.apache.flink.runtime.execution.Environment;
import org.apache.flink.runtime.metrics.groups.TaskIOMetricGroup;
import org.apache.flink.runtime.state.KeyGroupRange;
import org.apache.flink.runtime.state.KeyGroupStatePartitionStreamProvider;
import org.apache.flink.runtime.state.PriorityQueueSetFactory;
import org.apache.flink.runtime.state.StateBackend;
import org.apache.flink.runtime.state.StateBackendLoader;
import org.apache.flink.state.rocksdb.EmbeddedRocksDBStateBackend;
import org.apache.flink.state.rocksdb.RocksDBOptions;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.graph.StreamConfig;
import org.apache.flink.streaming.api.graph.StreamEdge;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.BoundedOneInput;
import org.apache.flink.streaming.api.operators.InternalTimeServiceManager;
import org.apache.flink.streaming.api.operators.InternalTimeServiceManagerImpl;
import org.apache.flink.streaming.api.operators.KeyContext;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.operators.Output;
import org.apache.flink.streaming.api.operators.StreamOperator;
import org.apache.flink.streaming.api.operators.StreamOperatorFactory;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;
import org.apache.flink.streaming.api.operators.StreamTaskStateInitializer;
import org.apache.flink.streaming.api.operators.StreamTaskStateInitializerImpl;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.runtime.tasks.ProcessingTimeService;
import org.apache.flink.streaming.runtime.tasks.ProcessingTimeServiceAware;
import org.apache.flink.streaming.runtime.tasks.StreamTask;
import org.apache.flink.streaming.runtime.tasks.StreamTaskCancellationContext;
import org.apache.flink.util.IOUtils;
import org.jspecify.annotations.Nullable;
import org.tideline.simulator.flink.TapeEntry;

/** The one operator that holds all the others of a job. It adds no logic to theirs: it only decides who is next. */
public final class Lockstep extends AbstractStreamOperator<byte[]>
        implements OneInputStreamOperator<TapeEntry, byte[]>, BoundedOneInput {
    private final List<Stage.Link> fromTape;
    private final List<Stage> downstreamFirst;
    private final int exit;
    private final Map<Integer, StreamOperator<?>> operators = new LinkedHashMap<>();
    private final Map<List<Object>, Inlet> inlets = new HashMap<>();
    private transient @Nullable ReplayTime time;
    private transient @Nullable Outlet entrance;
    private boolean stopped;

    private Lockstep(List<Stage.Link> fromTape, List<Stage> downstreamFirst, int exit) {
        this.fromTape = fromTape;
        this.downstreamFirst = downstreamFirst;
        this.exit = exit;
    }

    /**
     * Moves the operators that lie between two streams of one job to another job's tape.
     *
     * @param turn says which of the operators that get the same record is first, by their ids
     */
    public static DataStream<byte[]> of(
            DataStream<TapeEntry> start, DataStream<byte[]> end, IntUnaryOperator turn, DataStream<TapeEntry> tape) {
        int exit = end.map(reply -> reply, end.getType()).getId();
        StreamGraph graph = start.getExecutionEnvironment().getStreamGraph();
        Comparator<StreamEdge> order = Comparator.comparingInt((StreamEdge edge) -> turn.applyAsInt(edge.getTargetId()))
                .thenComparingInt(StreamEdge::getTargetId)
                .thenComparingInt(StreamEdge::getTypeNumber);
        List<Stage> stages = new ArrayList<>();
        addAfter(graph.getStreamNode(start.getId()), graph, order, stages, new HashSet<>());
        Lockstep lockstep = new Lockstep(Stage.linksOf(graph.getStreamNode(start.getId()), graph, order), stages, exit);
        SingleOutputStreamOperator<byte[]> replies = tape.transform(
                        "all nodes, on the replay clock", end.getType(), lockstep)
                .setParallelism(1);
        replies.getTransformation().declareManagedMemoryUseCaseAtOperatorScope(ManagedMemoryUseCase.OPERATOR, 1);
        return replies;
    }

    @Override
    public void processElement(StreamRecord<TapeEntry> element) throws Exception {
        if (time == null) {
            time = new ReplayTime(element.getValue().clock());
            entrance = start(time);
        }
        time.advanceTo(element.getValue().clock());
        stopped |= element.getValue() instanceof TapeEntry.Stopped;
        requireNonNull(entrance).collect(new StreamRecord<>(element.getValue()));
    }

    @Override
    public void endInput() throws Exception {
        if (!stopped) {
            requireNonNull(time).advanceTo(Long.MAX_VALUE);
        }
    }

    @Override
    public void close() throws Exception {
        IOUtils.closeAll(operators.values().stream()
                .<AutoCloseable>map(operator -> operator::close)
                .toList());
        super.close();
    }

    private static void addAfter(
            StreamNode node, StreamGraph graph, Comparator<StreamEdge> order, List<Stage> stages, Set<Integer> seen) {
        for (int next : node.getOutEdgeIndices()) {
            if (seen.add(next)) {
                addAfter(graph.getStreamNode(next), graph, order, stages, seen);
                stages.add(Stage.of(graph.getStreamNode(next), graph, order));
            }
        }
    }

    /** Operators open only now, since the clock starts at the first arrival. */
    private Outlet start(ReplayTime clock) throws Exception {
        double shareOfMemory = 1.0
                / Math.max(
                        1,
                        downstreamFirst.stream()
                                .filter(Stage::usesManagedMemory)
                                .count());
        StreamTaskStateInitializer state = stateOn(clock);
        for (Stage stage : downstreamFirst) {
            ProcessingTimeService timers = clock.serviceFor(stage.id());
            if (stage.factory() instanceof ProcessingTimeServiceAware aware) {
                aware.setProcessingTimeService(timers);
            }
            StreamOperator<?> operator = create(
                    stage.factory(),
                    stage.config(shareOfMemory),
                    stage.id() == exit ? output : outletOf(stage.links()),
                    timers);
            operators.put(stage.id(), operator);
            operator.initializeState(state);
            operator.open();
        }
        return outletOf(fromTape);
    }

    @SuppressWarnings("unchecked") // Flink checked the types when it made the graph.
    private <T> StreamOperator<T> create(
            StreamOperatorFactory<T> factory, StreamConfig settings, Output<?> outlet, ProcessingTimeService timers) {
        StreamTask<?, ?> task = getContainingTask();
        return factory.createStreamOperator(new StreamOperatorParameters<>(
                task,
                settings,
                (Output<StreamRecord<T>>) outlet,
                () -> timers,
                null,
                task.getMailboxExecutorFactory().createExecutor(0)));
    }

    @SuppressWarnings("unchecked") // As above.
    private Outlet outletOf(List<Stage.Link> links) {
        List<Outlet.Wire> wires = new ArrayList<>();
        for (Stage.Link link : links) {
            Stage target = downstreamFirst.stream()
                    .filter(stage -> stage.id() == link.target())
                    .findFirst()
                    .orElseThrow();
            Inlet inlet = inlets.computeIfAbsent(
                    List.of(link.target(), link.second()),
                    input -> new Inlet(requireNonNull(operators.get(link.target())), link));
            TypeSerializer<?> serializer = target.keySerializer() == null
                    ? null
                    : target.inputSerializers().get(link.second() ? 1 : 0).duplicate();
            wires.add(new Outlet.Wire(link, inlet, (TypeSerializer<Object>) serializer));
        }
        return new Outlet(wires);
    }

    /** The job's own state backend, in which the time to live runs on the replay clock too. */
    private StreamTaskStateInitializer stateOn(ReplayTime clock) throws Exception {
        Environment environment = getContainingTask().getEnvironment();
        // RocksDB must know that timers are on the heap, or Flink SQL would reuse the keys that they hold.
        Configuration settings = new Configuration(environment.getJobConfiguration())
                .set(RocksDBOptions.TIMER_SERVICE_FACTORY, EmbeddedRocksDBStateBackend.PriorityQueueStateType.HEAP);
        StateBackend backend = StateBackendLoader.fromApplicationOrConfigOrDefault(
                null, settings, environment.getTaskManagerInfo().getConfiguration(), getUserCodeClassloader(), null);
        return new StreamTaskStateInitializerImpl(
                environment,
                backend,
                new SubTaskInitializationMetricsBuilder(0),
                clock::now,
                Lockstep::timersOf,
                getContainingTask()::isCanceled);
    }

    private static <K> InternalTimeServiceManager<K> timersOf(
            TaskIOMetricGroup metrics,
            PriorityQueueSetFactory backend,
            KeyGroupRange keyGroups,
            ClassLoader loader,
            KeyContext keys,
            ProcessingTimeService clock,
            Iterable<KeyGroupStatePartitionStreamProvider> restored,
            StreamTaskCancellationContext cancellation)
            throws Exception {
        OrderedTimers queues = new OrderedTimers(keyGroups, keyGroups.getNumberOfKeyGroups());
        return InternalTimeServiceManagerImpl.create(
                metrics, queues, keyGroups, loader, keys, clock, restored, cancellation);
    }
}
