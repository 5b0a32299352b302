// The meeting point with the VM: its intrinsics, and the methods that it calls.
using System.Collections.Generic;
using System.Diagnostics;
using System.Threading;

namespace System.Runtime.CompilerServices;

[StackTraceHidden]
internal static unsafe partial class Runtime
{
    // Waits for the foreground threads, once there has been one.
    internal static Action afterMain;
    private static Dictionary<nint, Exception> failedInitializers;

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint TypeId<T>() where T : allows ref struct;
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint TypeIdOf(object value);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern Type TypeObject(nint id);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern ref byte Data(object value);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern nint AddressOf(object value);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern object ObjectAt(nint address);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern bool IsValueType<T>() where T : allows ref struct;
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern bool IsEnum<T>();
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern bool IsNullable<T>();
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern bool Is<T, TTarget>();
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern T Construct<T>() where T : allows ref struct;
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern ref T ElementRef<T>(T[] array, int index);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern void StoreElement<T>(T[] array, int index, T value);

    public static void RunTypeInitializer(delegate*<void> body, nint type, byte* started)
    {
        if (failedInitializers != null) ThrowIfFailedBefore(type);
        *started = 1;
        Exception cause;
        try
        {
            body();
            return;
        }
        catch (Exception thrown)
        {
            cause = thrown;
        }
        *started = 0;
        FailInitializer(type, cause);
    }

    public static void RunFinalizers() => FinalizerThread.GiveWay();
    public static object Unwrap(object thrown) => thrown is RuntimeWrappedException wrapper ? wrapper.WrappedException : thrown;
    public static Exception Wrap(object thrown) => thrown as Exception ?? new RuntimeWrappedException(thrown);
    public static string MessageOf(object thrown) => Wrap(thrown).Message;
    public static void RunThread(Thread thread) => thread.Run();
    public static void ReportDeadlock() => Scheduler.StopForDeadlock(LiveThreads.Describe());

    public static void AnnounceAndThrow(Exception exception, bool keepsTrace) =>
        ExceptionServices.FirstChance.AnnounceAndThrow(exception, keepsTrace);

    public static void RunOtherThreads()
    {
        while (Scheduler.Yield())
        {
        }
    }

    // The running thread's value of one of the program's thread statics. The cell is null until its first use.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ref byte ThreadCell(object cell, nint field) =>
        ref cell != null ? ref Data(cell) : ref *(byte*)Reflection.TypeSystem.StaticAddress(field);

    // What a `synchronized` method calls. It exits with null if it has not entered.
    public static object EnterSynchronized(object gate)
    {
        bool isTaken = false;
        Monitor.Enter(gate, ref isTaken);
        return gate;
    }

    public static void ExitSynchronized(object gate)
    {
        if (gate != null) Monitor.Exit(gate);
    }

    public static int Finish()
    {
        afterMain?.Invoke();
        return Environment.Finish();
    }

    public static string Describe(object thrown)
    {
        AppDomain.ReportUnhandled(Wrap(thrown));
        return Wrap(thrown).ToString();
    }

    private static void ThrowIfFailedBefore(nint type)
    {
        using var section = Atomic.Enter();
        if (failedInitializers.TryGetValue(type, out Exception failure)) throw failure;
    }

    private static void FailInitializer(nint type, Exception cause)
    {
        Type failed = TypeObject(type);
        string name = failed.Namespace == null || failed.IsNested ? failed.Name : failed.Namespace + "." + failed.Name;
        // The framework opens sockets and the like in its initializers. What the user must see is that there are none.
        bool isRefusal = cause is PlatformNotSupportedException && name.StartsWith("System.", StringComparison.Ordinal);
        using var section = Atomic.Enter();
        throw (failedInitializers ??= new())[type] = isRefusal ? cause : new TypeInitializationException(name, cause);
    }

    // Holds `localloc` memory, which follows its fields.
    internal sealed class StackBlock
    {
        public object Previous;
        public long TotalBytes;
    }
}

[Serializable]
public sealed class RuntimeWrappedException(object thrownObject)
    : Exception("An object that does not derive from System.Exception has been wrapped in a RuntimeWrappedException.")
{
    public object WrappedException => thrownObject;
}

[Serializable]
public sealed class SwitchExpressionException : InvalidOperationException
{
    public SwitchExpressionException() : this(null, null) { }
    public SwitchExpressionException(Exception innerException) : this(null, innerException) { }
    public SwitchExpressionException(object unmatchedValue) : this() => UnmatchedValue = unmatchedValue;
    public SwitchExpressionException(string message) : this(message, null) { }

    public SwitchExpressionException(string message, Exception innerException)
        : base(message ?? "Non-exhaustive switch expression failed to match its input.", innerException) { }

    public object UnmatchedValue { get; }
    public override string Message => UnmatchedValue == null ? base.Message : base.Message + "\nUnmatched value was " + UnmatchedValue + ".";
}
