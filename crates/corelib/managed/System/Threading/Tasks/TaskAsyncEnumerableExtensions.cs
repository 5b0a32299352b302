// Options for async streams.
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Threading.Tasks;

public static class TaskAsyncEnumerableExtensions
{
    public static ConfiguredAsyncDisposable ConfigureAwait(
        this IAsyncDisposable source, bool continueOnCapturedContext) =>
        new() { Source = source, CapturesContext = continueOnCapturedContext };

    public static ConfiguredCancelableAsyncEnumerable<T> ConfigureAwait<T>(
        this IAsyncEnumerable<T> source, bool continueOnCapturedContext)
        where T : allows ref struct =>
        new() { Source = source, CapturesContext = continueOnCapturedContext };

    public static ConfiguredCancelableAsyncEnumerable<T> WithCancellation<T>(
        this IAsyncEnumerable<T> source, CancellationToken cancellationToken)
        where T : allows ref struct =>
        source.ConfigureAwait(true).WithCancellation(cancellationToken);

    public static IEnumerable<T> ToBlockingEnumerable<T>(
        this IAsyncEnumerable<T> source, CancellationToken cancellationToken = default)
    {
        IAsyncEnumerator<T> items = source.GetAsyncEnumerator(cancellationToken);
        try
        {
            while (items.MoveNextAsync().AsTask().GetAwaiter().GetResult())
                yield return items.Current;
        }
        finally
        {
            items.DisposeAsync().AsTask().GetAwaiter().GetResult();
        }
    }
}
