// Throws an exception again without losing where it came from.
using System.Diagnostics;

namespace System.Runtime.ExceptionServices;

public sealed class ExceptionDispatchInfo
{
    private readonly Exception.EarlierTrace history;

    private ExceptionDispatchInfo(Exception source)
    {
        SourceException = source;
        if (source.trace != null) history = new Exception.EarlierTrace(source.trace, source.earlier);
    }

    public Exception SourceException { get; }

    public static ExceptionDispatchInfo Capture(Exception source) => new(source ?? throw new ArgumentNullException(nameof(source)));

    [StackTraceHidden]
    public static void Throw(Exception source) => Capture(source).Throw();

    [StackTraceHidden]
    public void Throw()
    {
        SourceException.earlier = history;
        throw SourceException;
    }
}
