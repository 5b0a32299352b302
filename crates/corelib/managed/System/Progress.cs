// Reports progress to handlers, through the context that it was made in.
using System.Threading;

namespace System;

public class Progress<T> : IProgress<T>
{
    private readonly SynchronizationContext context = SynchronizationContext.Current ?? new();
    private readonly Action<T> handler;

    public Progress() { }
    public Progress(Action<T> handler) => this.handler = handler ?? throw new ArgumentNullException(nameof(handler));

    public event EventHandler<T> ProgressChanged;

    void IProgress<T>.Report(T value) => OnReport(value);

    protected virtual void OnReport(T value) => context.Post(_ =>
    {
        handler?.Invoke(value);
        ProgressChanged?.Invoke(this, value);
    }, null);
}
