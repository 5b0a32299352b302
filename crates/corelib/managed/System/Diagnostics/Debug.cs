// Assertions and trace output. As on .NET with no debugger attached, the output goes only to listeners that the program adds.
using System.Runtime.CompilerServices;

namespace System.Diagnostics;

public static class Debug
{
    [Conditional("DEBUG")] public static void Assert(bool condition) => Assertion.Check(condition, "", "");
    [Conditional("DEBUG")] public static void Assert(bool condition, string message) => Assertion.Check(condition, message, "");
    [Conditional("DEBUG")] public static void Assert(bool condition, string message, string detailMessage) => Assertion.Check(condition, message, detailMessage);
    [Conditional("DEBUG")] public static void Fail(string message) => Assertion.Check(false, message, "");
    [Conditional("DEBUG")] public static void Fail(string message, string detailMessage) => Assertion.Check(false, message, detailMessage);

    public static bool AutoFlush { get => Tracing.AutoFlush; set => Tracing.AutoFlush = value; }
    public static int IndentLevel { get => Tracing.IndentLevel; set => Tracing.IndentLevel = value; }

    [Conditional("DEBUG")] public static void Write(string message) => Tracing.Send(listener => listener.Write(message));
    [Conditional("DEBUG")] public static void Write(string message, string category) => Tracing.Send(listener => listener.Write(message, category));
    [Conditional("DEBUG")] public static void WriteIf(bool condition, string message) =>
        Tracing.Send(listener => listener.Write(message), condition);
    [Conditional("DEBUG")] public static void Write(object message) => Tracing.Send(listener => listener.Write(message));
    [Conditional("DEBUG")] public static void Write(object message, string category) => Tracing.Send(listener => listener.Write(message, category));
    [Conditional("DEBUG")] public static void WriteIf(bool condition, object message) =>
        Tracing.Send(listener => listener.Write(message), condition);
    [Conditional("DEBUG")] public static void WriteLine(string message) => Tracing.Send(listener => listener.WriteLine(message));
    [Conditional("DEBUG")] public static void WriteLine(string message, string category) =>
        Tracing.Send(listener => listener.WriteLine(message, category));
    [Conditional("DEBUG")] public static void WriteLineIf(bool condition, string message) =>
        Tracing.Send(listener => listener.WriteLine(message), condition);
    [Conditional("DEBUG")] public static void WriteLine(object message) => Tracing.Send(listener => listener.WriteLine(message));
    [Conditional("DEBUG")] public static void WriteLine(object message, string category) =>
        Tracing.Send(listener => listener.WriteLine(message, category));
    [Conditional("DEBUG")] public static void WriteLineIf(bool condition, object message) =>
        Tracing.Send(listener => listener.WriteLine(message), condition);
    [Conditional("DEBUG")] public static void Indent() => IndentLevel++;
    [Conditional("DEBUG")] public static void Unindent() => IndentLevel--;
    [Conditional("DEBUG")] public static void Flush() => Tracing.Send(listener => listener.Flush());
    [Conditional("DEBUG")] public static void WriteLine(string format, params object[] args) => Tracing.Send(listener => listener.WriteLine(string.Format(format, args)));
    [Conditional("DEBUG")] public static void Print(string message) => Tracing.Send(listener => listener.WriteLine(message));

    [Conditional("DEBUG")]
    public static void Assert(bool condition, [InterpolatedStringHandlerArgument(nameof(condition))] ref AssertInterpolatedStringHandler message) =>
        Assertion.Check(condition, message.text, "");

    [InterpolatedStringHandler]
    public struct AssertInterpolatedStringHandler
    {
        internal string text;

        public AssertInterpolatedStringHandler(int literalLength, int formattedCount, bool condition, out bool shouldAppend) => shouldAppend = !condition;

        public void AppendLiteral(string value) => text += value;
        public void AppendFormatted(string value) => text += value;
        public void AppendFormatted(ReadOnlySpan<char> value) => text += value.ToString();
        public void AppendFormatted<T>(T value) => AppendFormatted(value, 0, null);
        public void AppendFormatted<T>(T value, string format) => AppendFormatted(value, 0, format);
        public void AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);
        public void AppendFormatted<T>(T value, int alignment, string format) => text += string.Format("{0," + alignment + ":" + format + "}", value);
    }
}

public static class Trace
{
    [Conditional("TRACE")] public static void Assert(bool condition) => Assertion.Check(condition, "", "");
    [Conditional("TRACE")] public static void Assert(bool condition, string message) => Assertion.Check(condition, message, "");
    [Conditional("TRACE")] public static void Assert(bool condition, string message, string detailMessage) => Assertion.Check(condition, message, detailMessage);
    [Conditional("TRACE")] public static void Fail(string message) => Assertion.Check(false, message, "");
    [Conditional("TRACE")] public static void Fail(string message, string detailMessage) => Assertion.Check(false, message, detailMessage);

    public static TraceListenerCollection Listeners => Tracing.Listeners;
    public static bool AutoFlush { get => Tracing.AutoFlush; set => Tracing.AutoFlush = value; }
    public static int IndentLevel { get => Tracing.IndentLevel; set => Tracing.IndentLevel = value; }

    [Conditional("TRACE")] public static void Write(string message) => Tracing.Send(listener => listener.Write(message));
    [Conditional("TRACE")] public static void Write(string message, string category) => Tracing.Send(listener => listener.Write(message, category));
    [Conditional("TRACE")] public static void WriteIf(bool condition, string message) =>
        Tracing.Send(listener => listener.Write(message), condition);
    [Conditional("TRACE")] public static void Write(object message) => Tracing.Send(listener => listener.Write(message));
    [Conditional("TRACE")] public static void Write(object message, string category) => Tracing.Send(listener => listener.Write(message, category));
    [Conditional("TRACE")] public static void WriteIf(bool condition, object message) =>
        Tracing.Send(listener => listener.Write(message), condition);
    [Conditional("TRACE")] public static void WriteLine(string message) => Tracing.Send(listener => listener.WriteLine(message));
    [Conditional("TRACE")] public static void WriteLine(string message, string category) =>
        Tracing.Send(listener => listener.WriteLine(message, category));
    [Conditional("TRACE")] public static void WriteLineIf(bool condition, string message) =>
        Tracing.Send(listener => listener.WriteLine(message), condition);
    [Conditional("TRACE")] public static void WriteLine(object message) => Tracing.Send(listener => listener.WriteLine(message));
    [Conditional("TRACE")] public static void WriteLine(object message, string category) =>
        Tracing.Send(listener => listener.WriteLine(message, category));
    [Conditional("TRACE")] public static void WriteLineIf(bool condition, object message) =>
        Tracing.Send(listener => listener.WriteLine(message), condition);
    [Conditional("TRACE")] public static void Indent() => IndentLevel++;
    [Conditional("TRACE")] public static void Unindent() => IndentLevel--;
    [Conditional("TRACE")] public static void Flush() => Tracing.Send(listener => listener.Flush());
    [Conditional("TRACE")] public static void TraceInformation(string message) => Tracing.Event("Information", message);
    [Conditional("TRACE")] public static void TraceInformation(string format, params object[] args) =>
        Tracing.Event("Information", string.Format(format, args));
    [Conditional("TRACE")] public static void TraceWarning(string message) => Tracing.Event("Warning", message);
    [Conditional("TRACE")] public static void TraceWarning(string format, params object[] args) =>
        Tracing.Event("Warning", string.Format(format, args));
    [Conditional("TRACE")] public static void TraceError(string message) => Tracing.Event("Error", message);
    [Conditional("TRACE")] public static void TraceError(string format, params object[] args) => Tracing.Event("Error", string.Format(format, args));
}

public static class Debugger
{
    public static bool IsAttached => false;

    public static void Break() { }
}

internal static class Assertion
{
    public static void Check(bool condition, string message, string detail)
    {
        if (!condition) Environment.FailFast("Assertion failed.\n" + message + "\n" + detail);
    }
}
