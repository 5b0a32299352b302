// `AppDomain.FirstChanceException`. The VM reports exceptions only while there is a listener.
using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Threading;

namespace System.Runtime.ExceptionServices;

[StackTraceHidden]
internal static class FirstChance
{
    private static EventHandler<FirstChanceExceptionEventArgs> listeners;

    // What is thrown while a listener runs is not announced, or running out of memory there would never end.
    [ThreadStatic]
    private static bool isAnnouncing;

    public static event EventHandler<FirstChanceExceptionEventArgs> Thrown
    {
        add
        {
            using var section = Atomic.Enter();
            listeners += value;
            SetAnnouncing(listeners is not null);
        }
        remove
        {
            using var section = Atomic.Enter();
            listeners -= value;
            SetAnnouncing(listeners is not null);
        }
    }

    public static void AnnounceAndThrow(Exception exception, bool keepsTrace)
    {
        long thrower = StackTrace.CurrentFrame(0);
        if (!keepsTrace)
            exception.trace = [thrower];
        if (!isAnnouncing)
        {
            isAnnouncing = true;
            try
            {
                listeners?.Invoke(AppDomain.CurrentDomain, new FirstChanceExceptionEventArgs(exception));
            }
            finally
            {
                isAnnouncing = false;
            }
        }
        // The VM would not list a frame twice that rethrows, but now that frame is not the top one.
        if (exception.trace is [.., long last] && StackTrace.MethodOf(last) == StackTrace.MethodOf(thrower))
            exception.trace = exception.trace[..^1];
        Throw(exception, keepsTrace);
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void SetAnnouncing(bool isWanted);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Throw(Exception exception, bool keepsTrace);
}
