// Assertions and trace output. As on .NET with no debugger attached, the output goes nowhere.
using System.Runtime.CompilerServices;

namespace System.Diagnostics;

public static class Debug
{
    [Conditional("DEBUG")] public static void Assert(bool condition) => Assertion.Check(condition, "", "");
    [Conditional("DEBUG")] public static void Assert(bool condition, string message) => Assertion.Check(condition, message, "");
    [Conditional("DEBUG")] public static void Assert(bool condition, string message, string detailMessage) => Assertion.Check(condition, message, detailMessage);
    [Conditional("DEBUG")] public static void Fail(string message) => Assertion.Check(false, message, "");
    [Conditional("DEBUG")] public static void Fail(string message, string detailMessage) => Assertion.Check(false, message, detailMessage);

    [Conditional("DEBUG")] public static void Write(string message) { }
    [Conditional("DEBUG")] public static void Write(object value) { }
    [Conditional("DEBUG")] public static void WriteLine(string message) { }
    [Conditional("DEBUG")] public static void WriteLine(object value) { }
    [Conditional("DEBUG")] public static void WriteLine(string message, string category) { }
    [Conditional("DEBUG")] public static void WriteLineIf(bool condition, string message) { }
    [Conditional("DEBUG")] public static void Indent() { }
    [Conditional("DEBUG")] public static void Unindent() { }
    [Conditional("DEBUG")] public static void Flush() { }
    [Conditional("DEBUG")] public static void WriteLine(string format, params object[] args) { }
    [Conditional("DEBUG")] public static void Print(string message) { }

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

    [Conditional("TRACE")] public static void Write(string message) { }
    [Conditional("TRACE")] public static void Write(object value) { }
    [Conditional("TRACE")] public static void WriteLine(string message) { }
    [Conditional("TRACE")] public static void WriteLine(object value) { }
    [Conditional("TRACE")] public static void WriteLine(string message, string category) { }
    [Conditional("TRACE")] public static void WriteLineIf(bool condition, string message) { }
    [Conditional("TRACE")] public static void Indent() { }
    [Conditional("TRACE")] public static void Unindent() { }
    [Conditional("TRACE")] public static void Flush() { }
    [Conditional("TRACE")] public static void TraceInformation(string message) { }
    [Conditional("TRACE")] public static void TraceWarning(string message) { }
    [Conditional("TRACE")] public static void TraceError(string message) { }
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
