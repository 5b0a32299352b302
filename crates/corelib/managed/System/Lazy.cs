// Values that are made when first asked for.
using System.Runtime.ExceptionServices;
using System.Threading;

namespace System;

public class Lazy<T>
{
    private readonly bool remembersFailure;
    private Func<T> factory;
    private ExceptionDispatchInfo failure;
    private bool creating;
    private T value;

    public Lazy() : this(Activator.CreateInstance<T>, LazyThreadSafetyMode.PublicationOnly) { }
    public Lazy(bool isThreadSafe) : this() { }
    public Lazy(LazyThreadSafetyMode mode) : this() { }
    public Lazy(T value) => this.value = value;
    public Lazy(Func<T> valueFactory) : this(valueFactory, LazyThreadSafetyMode.None) { }
    public Lazy(Func<T> valueFactory, bool isThreadSafe) : this(valueFactory) { }

    public Lazy(Func<T> valueFactory, LazyThreadSafetyMode mode)
    {
        factory = valueFactory ?? throw new ArgumentNullException(nameof(valueFactory));
        remembersFailure = mode != LazyThreadSafetyMode.PublicationOnly;
    }

    public bool IsValueCreated => factory == null;
    public T Value => factory == null ? value : Create();

    public override string ToString() => IsValueCreated ? value.ToString() : "Value is not created.";

    private T Create()
    {
        failure?.Throw();
        if (creating) Throw.InvalidOperation("ValueFactory attempted to access the Value property of this instance.");
        creating = remembersFailure;
        try
        {
            value = factory();
        }
        catch (Exception thrown) when (remembersFailure)
        {
            failure = ExceptionDispatchInfo.Capture(thrown);
            throw;
        }
        factory = null;
        return value;
    }
}
