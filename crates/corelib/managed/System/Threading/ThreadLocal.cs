// A value for each thread, which lives no longer than the thread or its holder.
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Threading;

public class ThreadLocal<T> : IDisposable
{
    private readonly Func<T> valueFactory;
    private readonly List<Slot> tracked;
    private ConditionalWeakTable<Thread, Slot> slots = new();
    // A thread runs for a long while, so this is nearly always the one that is wanted.
    private Slot latest;

    public ThreadLocal() { }
    public ThreadLocal(bool trackAllValues) => tracked = trackAllValues ? [] : null;
    public ThreadLocal(Func<T> valueFactory) : this(valueFactory, false) { }

    public ThreadLocal(Func<T> valueFactory, bool trackAllValues)
        : this(trackAllValues) => this.valueFactory = Throw.IfNull(valueFactory);

    public bool IsValueCreated => Find() != null;

    public T Value
    {
        get => (Find() ?? Create()).Value;
        set => (Find() ?? Add(value)).Value = value;
    }

    public IList<T> Values
    {
        get
        {
            if (tracked == null)
            {
                Throw.InvalidOperation("The ThreadLocal object is not tracking values. To use the Values property, "
                    + "use a ThreadLocal constructor that accepts the trackAllValues parameter and set the "
                    + "parameter to true.");
            }
            using var section = Atomic.Enter();
            ObjectDisposedException.ThrowIf(slots == null, this);
            List<T> values = tracked.ConvertAll(slot => slot.Value);
            values.Reverse();
            return values;
        }
    }

    public override string ToString() => Value.ToString();
    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        using var section = Atomic.Enter();
        slots = null;
        latest = null;
        tracked?.Clear();
    }

    private Slot Find() => latest is { } slot && slot.ThreadId == Scheduler.ThreadId ? slot : LookUp();

    private Slot LookUp()
    {
        using var section = Atomic.Enter();
        ObjectDisposedException.ThrowIf(slots == null, this);
        slots.TryGetValue(Thread.CurrentThread, out latest);
        return latest;
    }

    private Slot Create()
    {
        T value = valueFactory == null ? default : valueFactory();
        if (IsValueCreated)
            Throw.InvalidOperation("ValueFactory attempted to access the Value property of this instance.");
        return Add(value);
    }

    private Slot Add(T value)
    {
        using var section = Atomic.Enter();
        latest = new Slot { ThreadId = Scheduler.ThreadId, Value = value };
        slots.Add(Thread.CurrentThread, latest);
        tracked?.Add(latest);
        return latest;
    }

    private sealed class Slot
    {
        public int ThreadId;
        public T Value;
    }
}
