// The threads that have started and not ended: the program waits for the foreground ones, and a deadlock lists them.
using System.Collections.Generic;
using System.Diagnostics;
using System.Text;
using System.Threading.Tasks;

namespace System.Threading;

[StackTraceHidden]
internal static class LiveThreads
{
    private const int MostReported = 32;

    private static Dictionary<int, Thread> threads;
    private static int foreground;
    private static WaitQueue endOfProgram;

    public static void Add(Thread thread)
    {
        (threads ??= []).Add(thread.ManagedThreadId, thread);
        if (!thread.IsBackground)
            CountForeground(1);
    }

    public static void Remove(Thread thread)
    {
        threads.Remove(thread.ManagedThreadId);
        if (!thread.IsBackground)
            CountForeground(-1);
    }

    public static void CountForeground(int change)
    {
        Runtime.CompilerServices.Runtime.afterMain ??= AwaitForeground;
        foreground += change;
        if (foreground == 0)
            endOfProgram?.WakeAll();
    }

    /// <summary>Each thread, with what it waits for and its backtrace. The caller's comes first.</summary>
    public static string Describe()
    {
        using var section = Atomic.Enter();
        Thread caller = Thread.CurrentThread;
        List<Thread> others = threads == null ? [] : [.. threads.Values];
        others.RemoveAll(thread => thread == caller || thread.waiter is { Subject: null });
        others.Sort((left, right) => left.ManagedThreadId - right.ManagedThreadId);

        var text = new StringBuilder();
        Describe(caller, 0, text);
        foreach (Thread thread in others.GetRange(0, Math.Min(others.Count, MostReported)))
            Describe(thread, thread.ticket, text);
        if (others.Count > MostReported)
            text.Append($"\nand {others.Count - MostReported} more threads");
        return text.ToString().TrimStart();
    }

    private static void AwaitForeground()
    {
        using var section = Atomic.Enter();
        while (foreground > 0)
            (endOfProgram ??= new WaitQueue("the foreground threads to end")).Wait(Deadline.Never);
    }

    private static void Describe(Thread thread, long ticket, StringBuilder text)
    {
        text.Append($"\n{NameOf(thread)} waits for {DescribeSubject(thread.waiter?.Subject)}");
        if (Scheduler.Backtrace(ticket) is { Length: > 0 } frames)
            text.Append('\n').Append(frames);
    }

    private static string NameOf(Thread thread) =>
        thread.Name == null ? $"thread {thread.ManagedThreadId}" : $"thread {thread.ManagedThreadId} ({thread.Name})";

    // Only the VM blocks a thread without a waiter.
    private static string DescribeSubject(object subject) => subject switch
    {
        null => "a static constructor that another thread is running",
        string text => text,
        Thread thread => $"{NameOf(thread)} to end",
        Lock held => $"a lock that thread {held.owner} holds",
        MutexState mutex => $"a mutex that thread {mutex.Owner?.ManagedThreadId} holds",
        Waitable => "a wait handle",
        Task => "a task",
        _ => $"a {subject.GetType().Name}",
    };
}
