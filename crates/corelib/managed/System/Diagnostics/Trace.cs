// Assertions and trace output, sent to listeners. Sources, switches and filters come with the framework's Trace.
// The symbol keeps the calls that these methods make of one another.
#define TRACE
using System.Reflection;

namespace System.Diagnostics;

public static class Trace
{
    public static bool AutoFlush { get; set; }
    public static int IndentLevel { get => Debug.IndentLevel; set => Debug.IndentLevel = value; }
    public static int IndentSize { get => Debug.IndentSize; set => Debug.IndentSize = value; }
    public static TraceListenerCollection Listeners { get; } = StartListening();

    [Conditional("TRACE")]
    public static void Assert(bool condition) => Assert(condition, "", "");

    [Conditional("TRACE")]
    public static void Assert(bool condition, string message) => Assert(condition, message, "");

    [Conditional("TRACE")]
    public static void Assert(bool condition, string message, string detailMessage)
    {
        if (!condition) Fail(message, detailMessage);
    }

    [Conditional("TRACE")]
    public static void Fail(string message) => Fail(message, "");

    [Conditional("TRACE")]
    public static void Indent() => IndentLevel++;

    [Conditional("TRACE")]
    public static void Unindent() => IndentLevel--;

    [Conditional("TRACE")]
    public static void Fail(string message, string detailMessage) =>
        Send(listener => listener.Fail(message, detailMessage));

    [Conditional("TRACE")]
    public static void Close() => Send(listener => listener.Close());

    [Conditional("TRACE")]
    public static void Flush() => Send(listener => listener.Flush());

    [Conditional("TRACE")]
    public static void TraceInformation(string message) => SendEvent("Information", message);

    [Conditional("TRACE")]
    public static void TraceInformation(string format, params object[] args) =>
        TraceInformation(args == null ? format : string.Format(format, args));

    [Conditional("TRACE")]
    public static void TraceWarning(string message) => SendEvent("Warning", message);

    [Conditional("TRACE")]
    public static void TraceWarning(string format, params object[] args) =>
        TraceWarning(args == null ? format : string.Format(format, args));

    [Conditional("TRACE")]
    public static void TraceError(string message) => SendEvent("Error", message);

    [Conditional("TRACE")]
    public static void TraceError(string format, params object[] args) =>
        TraceError(args == null ? format : string.Format(format, args));

    [Conditional("TRACE")]
    public static void Write(string message) => Send(listener => listener.Write(message));

    [Conditional("TRACE")]
    public static void WriteIf(bool condition, string message)
    {
        if (condition) Write(message);
    }

    [Conditional("TRACE")]
    public static void Write(string message, string category) => Send(listener => listener.Write(message, category));

    [Conditional("TRACE")]
    public static void WriteIf(bool condition, string message, string category)
    {
        if (condition) Write(message, category);
    }

    [Conditional("TRACE")]
    public static void Write(object value) => Send(listener => listener.Write(value));

    [Conditional("TRACE")]
    public static void WriteIf(bool condition, object value)
    {
        if (condition) Write(value);
    }

    [Conditional("TRACE")]
    public static void Write(object value, string category) => Send(listener => listener.Write(value, category));

    [Conditional("TRACE")]
    public static void WriteIf(bool condition, object value, string category)
    {
        if (condition) Write(value, category);
    }

    [Conditional("TRACE")]
    public static void WriteLine(string message) => Send(listener => listener.WriteLine(message));

    [Conditional("TRACE")]
    public static void WriteLineIf(bool condition, string message)
    {
        if (condition) WriteLine(message);
    }

    [Conditional("TRACE")]
    public static void WriteLine(string message, string category) =>
        Send(listener => listener.WriteLine(message, category));

    [Conditional("TRACE")]
    public static void WriteLineIf(bool condition, string message, string category)
    {
        if (condition) WriteLine(message, category);
    }

    [Conditional("TRACE")]
    public static void WriteLine(object value) => Send(listener => listener.WriteLine(value));

    [Conditional("TRACE")]
    public static void WriteLineIf(bool condition, object value)
    {
        if (condition) WriteLine(value);
    }

    [Conditional("TRACE")]
    public static void WriteLine(object value, string category) =>
        Send(listener => listener.WriteLine(value, category));

    [Conditional("TRACE")]
    public static void WriteLineIf(bool condition, object value, string category)
    {
        if (condition) WriteLine(value, category);
    }

    private static TraceListenerCollection StartListening()
    {
        Debug.SetProvider(new ListenersProvider());
        var listeners = new TraceListenerCollection();
        listeners.Add(new DefaultTraceListener());
        return listeners;
    }

    private static void SendEvent(string kind, string message) =>
        WriteLine($"{Assembly.GetEntryAssembly()?.GetName().Name} {kind}: 0 : {message}");

    private static void Send(Action<TraceListener> write)
    {
        lock (Listeners)
        {
            foreach (TraceListener listener in Listeners)
            {
                write(listener);
                if (AutoFlush) listener.Flush();
            }
        }
    }

    private sealed class ListenersProvider : DebugProvider
    {
        public override void Fail(string message, string detailMessage) => Trace.Fail(message, detailMessage);
        public override void Write(string message) => Trace.Write(message);
        public override void WriteLine(string message) => Trace.WriteLine(message);
    }
}
