// A value in the execution context.
namespace System.Threading;

internal interface IAsyncLocal
{
    bool IsWatched { get; }

    void OnChanged(object previous, object current, bool isByContext);
}

public sealed class AsyncLocal<T>(Action<AsyncLocalValueChangedArgs<T>> valueChangedHandler) : IAsyncLocal
{
    public AsyncLocal() : this(null) { }

    public T Value
    {
        get => Typed(ExecutionContext.Get(this));
        set => ExecutionContext.Set(this, value);
    }

    bool IAsyncLocal.IsWatched => valueChangedHandler != null;

    void IAsyncLocal.OnChanged(object previous, object current, bool isByContext) =>
        valueChangedHandler?.Invoke(new(Typed(previous), Typed(current), isByContext));

    private static T Typed(object value) => value == null ? default : (T)value;
}

public readonly struct AsyncLocalValueChangedArgs<T>
{
    internal AsyncLocalValueChangedArgs(T previous, T current, bool isByContext)
    {
        PreviousValue = previous;
        CurrentValue = current;
        ThreadContextChanged = isByContext;
    }

    public T PreviousValue { get; }
    public T CurrentValue { get; }
    public bool ThreadContextChanged { get; }
}
