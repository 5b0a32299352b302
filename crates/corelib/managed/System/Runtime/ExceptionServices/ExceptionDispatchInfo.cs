// Throws an exception again without losing where it came from.
using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace System.Runtime.ExceptionServices;

[StackTraceHidden]
public sealed class ExceptionDispatchInfo
{
    private readonly long[] history;

    private ExceptionDispatchInfo(Exception source)
    {
        SourceException = source;
        history = source.trace;
    }

    public Exception SourceException { get; }

    public static ExceptionDispatchInfo Capture(Exception source) => new(System.Throw.IfNull(source));
    public static void Throw(Exception source) => Capture(source).Throw();

    public static Exception SetCurrentStackTrace(Exception source) =>
        SetRemoteStackTrace(source, new StackTrace().ToString().TrimEnd());

    public static Exception SetRemoteStackTrace(Exception source, string stackTrace)
    {
        ArgumentNullException.ThrowIfNull(source);
        ArgumentNullException.ThrowIfNull(stackTrace);
        if (source.trace is not null || source.remoteTrace is not null)
            throw new InvalidOperationException();
        source.remoteTrace = stackTrace + "\n" + StackTrace.SeamText + "\n";
        return source;
    }

    public void Throw()
    {
        if (history is null)
            throw SourceException;
        var trace = new long[history.Length + 1];
        Array.Copy(history, trace, history.Length);
        trace[history.Length] = StackTrace.Seam;
        SourceException.trace = trace;
        Rethrow(SourceException);
    }

    // Throws, adding to the exception's trace.
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Rethrow(Exception exception);
}

public class FirstChanceExceptionEventArgs(Exception exception) : EventArgs
{
    public Exception Exception => exception;
}

public static class ExceptionHandling
{
    public static void RaiseAppDomainUnhandledExceptionEvent(object exception) =>
        AppDomain.ReportUnhandled(CompilerServices.Runtime.Wrap(System.Throw.IfNull(exception)));

    public static void SetUnhandledExceptionHandler(Func<Exception, bool> handler) =>
        throw new PlatformNotSupportedException("An unhandled exception always ends the program.");
}
