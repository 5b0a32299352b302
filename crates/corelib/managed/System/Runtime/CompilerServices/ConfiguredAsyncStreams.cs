// What `await foreach` and `await using` call after `WithCancellation` or `ConfigureAwait`.
using System.Collections.Generic;
using System.Threading;

namespace System.Runtime.CompilerServices;

public readonly struct ConfiguredAsyncDisposable
{
    internal IAsyncDisposable Source { get; init; }
    internal bool CapturesContext { get; init; }

    public ConfiguredValueTaskAwaitable DisposeAsync() => Source.DisposeAsync().ConfigureAwait(CapturesContext);
}

public readonly struct ConfiguredCancelableAsyncEnumerable<T> where T : allows ref struct
{
    internal IAsyncEnumerable<T> Source { get; init; }
    internal bool CapturesContext { get; init; }
    internal CancellationToken Token { get; init; }

    public ConfiguredCancelableAsyncEnumerable<T> ConfigureAwait(bool continueOnCapturedContext) => this with { CapturesContext = continueOnCapturedContext };
    public ConfiguredCancelableAsyncEnumerable<T> WithCancellation(CancellationToken cancellationToken) => this with { Token = cancellationToken };
    public Enumerator GetAsyncEnumerator() => new() { Source = Source.GetAsyncEnumerator(Token), CapturesContext = CapturesContext };

    public readonly struct Enumerator
    {
        internal IAsyncEnumerator<T> Source { get; init; }
        internal bool CapturesContext { get; init; }

        public T Current => Source.Current;

        public ConfiguredValueTaskAwaitable<bool> MoveNextAsync() => Source.MoveNextAsync().ConfigureAwait(CapturesContext);
        public ConfiguredValueTaskAwaitable DisposeAsync() => Source.DisposeAsync().ConfigureAwait(CapturesContext);
    }
}
