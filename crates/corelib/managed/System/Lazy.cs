// Values that are made when first asked for.
using System.Runtime.ExceptionServices;
using System.Threading;

namespace System;

public class Lazy<T>
{
    private readonly LazyThreadSafetyMode mode;
    private readonly bool remembersFailure;
    private Func<T> factory;
    private ExceptionDispatchInfo failure;
    private Lock gate;
    private bool creating;
    private T value;

    public Lazy() : this(LazyThreadSafetyMode.ExecutionAndPublication) { }
    public Lazy(bool isThreadSafe) : this(ModeOf(isThreadSafe)) { }
    public Lazy(LazyThreadSafetyMode mode) : this(LazyInitializer.Construct<T>, mode) => remembersFailure = false;
    public Lazy(T value) => this.value = value;
    public Lazy(Func<T> valueFactory) : this(valueFactory, LazyThreadSafetyMode.ExecutionAndPublication) { }
    public Lazy(Func<T> valueFactory, bool isThreadSafe) : this(valueFactory, ModeOf(isThreadSafe)) { }

    public Lazy(Func<T> valueFactory, LazyThreadSafetyMode mode)
    {
        factory = valueFactory ?? throw new ArgumentNullException(nameof(valueFactory));
        if (mode is < LazyThreadSafetyMode.None or > LazyThreadSafetyMode.ExecutionAndPublication)
            Throw.ArgumentOutOfRange(nameof(mode), "The mode argument specifies an invalid value.");
        this.mode = mode;
        remembersFailure = mode != LazyThreadSafetyMode.PublicationOnly;
    }

    public bool IsValueCreated => factory == null;
    public T Value => factory == null ? value : CreateByMode();

    public override string ToString() => IsValueCreated ? value.ToString() : "Value is not created.";

    private static LazyThreadSafetyMode ModeOf(bool isThreadSafe) =>
        isThreadSafe ? LazyThreadSafetyMode.ExecutionAndPublication : LazyThreadSafetyMode.None;

    private T CreateByMode()
    {
        if (mode != LazyThreadSafetyMode.ExecutionAndPublication)
            return Create();
        lock (LazyInitializer.EnsureInitialized(ref gate, static () => new Lock()))
        {
            return Create();
        }
    }

    private T Create()
    {
        failure?.Throw();
        if (factory is not { } create)
            return value;
        if (creating)
            Throw.InvalidOperation("ValueFactory attempted to access the Value property of this instance.");
        creating = remembersFailure;
        try
        {
            return Publish(create());
        }
        catch (Exception thrown) when (remembersFailure)
        {
            failure = ExceptionDispatchInfo.Capture(thrown);
            throw;
        }
    }

    // Of the threads that race to make the value, the first wins.
    private T Publish(T made)
    {
        using var section = Atomic.Enter();
        if (factory != null)
            value = made;
        factory = null;
        return value;
    }
}

public class Lazy<T, TMetadata> : Lazy<T>
{
    public Lazy(TMetadata metadata) => Metadata = metadata;
    public Lazy(TMetadata metadata, bool isThreadSafe) : base(isThreadSafe) => Metadata = metadata;
    public Lazy(TMetadata metadata, LazyThreadSafetyMode mode) : base(mode) => Metadata = metadata;
    public Lazy(Func<T> valueFactory, TMetadata metadata) : base(valueFactory) => Metadata = metadata;

    public Lazy(Func<T> valueFactory, TMetadata metadata, bool isThreadSafe)
        : base(valueFactory, isThreadSafe) => Metadata = metadata;

    public Lazy(Func<T> valueFactory, TMetadata metadata, LazyThreadSafetyMode mode)
        : base(valueFactory, mode) => Metadata = metadata;

    public TMetadata Metadata { get; }
}
