// For what never waits, an asynchronous operation is its synchronous twin with the outcome in a task.
using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

internal static class AtOnce
{
    internal static Task Run(Action work, CancellationToken cancellationToken = default) =>
        Get(() => { work(); return true; }, cancellationToken);

    internal static Task<T> Get<T>(Func<T> work, CancellationToken cancellationToken = default)
    {
        if (cancellationToken.IsCancellationRequested) return Task.FromCanceled<T>(cancellationToken);
        try
        {
            return Task.FromResult(work());
        }
        catch (OperationCanceledException cancelled) when (cancelled.CancellationToken.IsCancellationRequested)
        {
            return Task.FromCanceled<T>(cancelled.CancellationToken);
        }
        catch (Exception exception)
        {
            return Task.FromException<T>(exception);
        }
    }
}
