// Two schedulers that are to tasks what a lock for readers and writers is to threads. Exclusive tasks go first.
using System.Collections.Generic;

namespace System.Threading.Tasks;

public class ConcurrentExclusiveSchedulerPair
{
    private const int Unlimited = -1;

    private readonly TaskScheduler target;
    private readonly int maxItemsPerTask;
    private readonly Side concurrent;
    private readonly Side exclusive;
    private bool isCompleting;

    public ConcurrentExclusiveSchedulerPair() : this(TaskScheduler.Default) { }

    public ConcurrentExclusiveSchedulerPair(TaskScheduler taskScheduler)
        : this(taskScheduler, Environment.ProcessorCount) { }

    public ConcurrentExclusiveSchedulerPair(TaskScheduler taskScheduler, int maxConcurrencyLevel)
        : this(taskScheduler, maxConcurrencyLevel, Unlimited) { }

    public ConcurrentExclusiveSchedulerPair(TaskScheduler taskScheduler, int maxConcurrencyLevel, int maxItemsPerTask)
    {
        target = Throw.IfNull(taskScheduler);
        this.maxItemsPerTask = Limit(maxItemsPerTask, nameof(maxItemsPerTask));
        int width = Limit(maxConcurrencyLevel, nameof(maxConcurrencyLevel));
        concurrent = new Side(
            this, target.MaximumConcurrencyLevel > 0 ? Math.Min(width, target.MaximumConcurrencyLevel) : width);
        exclusive = new Side(this, 1);
    }

    public TaskScheduler ConcurrentScheduler => concurrent;
    public TaskScheduler ExclusiveScheduler => exclusive;
    public Task Completion { get; } = new(TaskCreationOptions.RunContinuationsAsynchronously);

    public void Complete()
    {
        isCompleting = true;
        Dispatch();
    }

    private static int Limit(int value, string name) => value switch
    {
        Unlimited => int.MaxValue,
        > 0 => value,
        _ => throw new ArgumentOutOfRangeException(name),
    };

    private void Dispatch()
    {
        while (Admit() is { } side)
            new Task(side.Serve).Launch(target);
    }

    /// <summary>The side that may have one more worker, if any.</summary>
    private Side Admit()
    {
        using var section = Atomic.Enter();
        Side side = exclusive.Queue.Count > 0 ? exclusive : concurrent;
        Side other = side == exclusive ? concurrent : exclusive;
        if (other.Workers > 0)
            return null;
        if (isCompleting && side.Queue.Count == 0 && side.Workers == 0)
            Completion.TrySucceed();
        if (side.Workers >= side.MaximumConcurrencyLevel || side.Starting >= side.Queue.Count)
            return null;
        side.Workers++;
        side.Starting++;
        return side;
    }

    private sealed class Side(ConcurrentExclusiveSchedulerPair pair, int width) : TaskScheduler
    {
        [ThreadStatic]
        private static Side served;

        public readonly Deque<Task> Queue = new();
        public int Workers;
        // The workers that have yet to take a task.
        public int Starting;

        public override int MaximumConcurrencyLevel => width;

        public void Serve()
        {
            Side outer = served;
            served = this;
            for (int done = 0; done < pair.maxItemsPerTask && Next(isFirst: done == 0) is { } task; done++)
                task.TryExecute();
            served = outer;
            Interlocked.Decrement(ref Workers);
            pair.Dispatch();
        }

        protected internal override void QueueTask(Task task)
        {
            using (Atomic.Enter())
            {
                if (pair.isCompleting)
                    Throw.InvalidOperation(nameof(ConcurrentExclusiveSchedulerPair));
                Queue.AddLast(task);
            }
            pair.Dispatch();
        }

        protected override bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued) =>
            served == this && (taskWasPreviouslyQueued || !pair.isCompleting) && task.TryExecute();

        protected override IEnumerable<Task> GetScheduledTasks() => Queue.ToArray();

        private Task Next(bool isFirst)
        {
            using var section = Atomic.Enter();
            if (isFirst)
                Starting--;
            bool mustGiveWay = this != pair.exclusive && pair.exclusive.Queue.Count > 0;
            return Queue.Count == 0 || mustGiveWay ? null : Queue.RemoveFirst();
        }
    }
}
