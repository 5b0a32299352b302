// Handlers of signals. The sandbox delivers none, so a program may register them, and they are never called.
namespace System.Runtime.InteropServices;

public enum PosixSignal
{
    SIGHUP = -1,
    SIGINT = -2,
    SIGQUIT = -3,
    SIGTERM = -4,
    SIGCHLD = -5,
    SIGCONT = -6,
    SIGWINCH = -7,
    SIGTTIN = -8,
    SIGTTOU = -9,
    SIGTSTP = -10,
}

public sealed class PosixSignalContext(PosixSignal signal)
{
    public PosixSignal Signal => signal;
    public bool Cancel { get; set; }
}

public sealed class PosixSignalRegistration : IDisposable
{
    private PosixSignalRegistration() { }

    public static PosixSignalRegistration Create(PosixSignal signal, Action<PosixSignalContext> handler)
    {
        ArgumentNullException.ThrowIfNull(handler);
        return new PosixSignalRegistration();
    }

    public void Dispose() { }
}
