// A weak reference to a target, and a dependent that lives as long as the target does.
using System.Runtime.CompilerServices;
using Entry = System.Runtime.CompilerServices.ConditionalWeakTable<object, object>.Entry;

namespace System.Runtime;

public struct DependentHandle(object target, object dependent) : IDisposable
{
    // Copies of a handle share it.
    private StrongBox<Entry> cell = new(new Entry(target, target == null ? null : dependent));

    public readonly bool IsAllocated => cell != null;
    public readonly (object Target, object Dependent) TargetAndDependent => (Target, Dependent);

    public readonly object Target
    {
        get => Cell.Value.Key;
        set => Cell.Value = value == null ? new Entry(null, null) : throw new InvalidOperationException();
    }

    public readonly object Dependent
    {
        get => Cell.Value.Value;
        set
        {
            if (Target is { } alive) Cell.Value = new Entry(alive, value);
        }
    }

    private readonly StrongBox<Entry> Cell => cell ?? throw new InvalidOperationException();

    public void Dispose() => cell = null;
}
