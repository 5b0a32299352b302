// Assertions and debugging output. As on .NET with no debugger attached, the output goes only to the listeners of Trace.
// The symbol keeps the calls that these methods make of one another.
#define DEBUG
using System.Runtime.CompilerServices;

namespace System.Diagnostics;

public static partial class Debug
{
    [ThreadStatic] private static int indentLevel;
    private static int? indentSize;

    private static DebugProvider Provider { get => field ??= new(); set; }

    // As on .NET, it is Trace.AutoFlush that takes effect.
    public static bool AutoFlush { get => true; set { } }

    public static int IndentLevel
    {
        get => indentLevel;
        set
        {
            indentLevel = Math.Max(value, 0);
            Provider.OnIndentLevelChanged(indentLevel);
        }
    }

    public static int IndentSize
    {
        get => indentSize ?? 4;
        set
        {
            indentSize = Math.Max(value, 0);
            Provider.OnIndentSizeChanged(IndentSize);
        }
    }

    public static DebugProvider SetProvider(DebugProvider provider)
    {
        DebugProvider previous = Provider;
        Provider = Throw.IfNull(provider);
        return previous;
    }

    [Conditional("DEBUG")]
    public static void Assert(bool condition) => Assert(condition, "", "");

    [Conditional("DEBUG")]
    public static void Assert(bool condition, string message) => Assert(condition, message, "");

    [Conditional("DEBUG")]
    public static void Assert(bool condition, string message, string detailMessage)
    {
        if (!condition) Fail(message, detailMessage);
    }

    [Conditional("DEBUG")]
    public static void Fail(string message) => Fail(message, "");

    [Conditional("DEBUG")]
    public static void Indent() => IndentLevel++;

    [Conditional("DEBUG")]
    public static void Unindent() => IndentLevel--;

    [Conditional("DEBUG")]
    public static void Assert(bool condition, string message, string detailMessageFormat, params object[] args) =>
        Assert(condition, message, string.Format(detailMessageFormat, args));

    [Conditional("DEBUG")]
    public static void Assert(
        bool condition,
        [InterpolatedStringHandlerArgument(nameof(condition))] ref AssertInterpolatedStringHandler message) =>
        Assert(condition, message.ToString());

    [Conditional("DEBUG")]
    public static void Assert(
        bool condition,
        [InterpolatedStringHandlerArgument(nameof(condition))] ref AssertInterpolatedStringHandler message,
        [InterpolatedStringHandlerArgument(nameof(condition))] ref AssertInterpolatedStringHandler detailMessage) =>
        Assert(condition, message.ToString(), detailMessage.ToString());

    [Conditional("DEBUG")]
    public static void Fail(string message, string detailMessage) => Provider.Fail(message, detailMessage);

    [Conditional("DEBUG")]
    public static void Close() { }

    [Conditional("DEBUG")]
    public static void Flush() { }

    [Conditional("DEBUG")]
    public static void Print(string message) => WriteLine(message);

    [Conditional("DEBUG")]
    public static void Print(string format, params object[] args) => WriteLine(format, args);

    [Conditional("DEBUG")]
    public static void WriteLine(string format, params object[] args) => WriteLine(string.Format(format, args));

    [Conditional("DEBUG")]
    public static void Write(string message) => Provider.Write(message);

    [Conditional("DEBUG")]
    public static void WriteIf(bool condition, string message)
    {
        if (condition) Write(message);
    }

    [Conditional("DEBUG")]
    public static void Write(string message, string category) => Provider.Write(Labelled(message, category));

    [Conditional("DEBUG")]
    public static void WriteIf(bool condition, string message, string category)
    {
        if (condition) Write(message, category);
    }

    [Conditional("DEBUG")]
    public static void Write(object value) => Provider.Write(value?.ToString());

    [Conditional("DEBUG")]
    public static void WriteIf(bool condition, object value)
    {
        if (condition) Write(value);
    }

    [Conditional("DEBUG")]
    public static void Write(object value, string category) => Provider.Write(Labelled(value?.ToString(), category));

    [Conditional("DEBUG")]
    public static void WriteIf(bool condition, object value, string category)
    {
        if (condition) Write(value, category);
    }

    [Conditional("DEBUG")]
    public static void WriteIf(
        bool condition,
        [InterpolatedStringHandlerArgument(nameof(condition))] ref WriteIfInterpolatedStringHandler message) =>
        WriteIf(condition, message.ToString());

    [Conditional("DEBUG")]
    public static void WriteIf(
        bool condition,
        [InterpolatedStringHandlerArgument(nameof(condition))] ref WriteIfInterpolatedStringHandler message,
        string category) =>
        WriteIf(condition, message.ToString(), category);

    [Conditional("DEBUG")]
    public static void WriteLine(string message) => Provider.WriteLine(message);

    [Conditional("DEBUG")]
    public static void WriteLineIf(bool condition, string message)
    {
        if (condition) WriteLine(message);
    }

    [Conditional("DEBUG")]
    public static void WriteLine(string message, string category) => Provider.WriteLine(Labelled(message, category));

    [Conditional("DEBUG")]
    public static void WriteLineIf(bool condition, string message, string category)
    {
        if (condition) WriteLine(message, category);
    }

    [Conditional("DEBUG")]
    public static void WriteLine(object value) => Provider.WriteLine(value?.ToString());

    [Conditional("DEBUG")]
    public static void WriteLineIf(bool condition, object value)
    {
        if (condition) WriteLine(value);
    }

    [Conditional("DEBUG")]
    public static void WriteLine(object value, string category) =>
        Provider.WriteLine(Labelled(value?.ToString(), category));

    [Conditional("DEBUG")]
    public static void WriteLineIf(bool condition, object value, string category)
    {
        if (condition) WriteLine(value, category);
    }

    [Conditional("DEBUG")]
    public static void WriteLineIf(
        bool condition,
        [InterpolatedStringHandlerArgument(nameof(condition))] ref WriteIfInterpolatedStringHandler message) =>
        WriteLineIf(condition, message.ToString());

    [Conditional("DEBUG")]
    public static void WriteLineIf(
        bool condition,
        [InterpolatedStringHandlerArgument(nameof(condition))] ref WriteIfInterpolatedStringHandler message,
        string category) =>
        WriteLineIf(condition, message.ToString(), category);

    internal static string Labelled(string message, string category) =>
        category == null ? message : category + ": " + message;
}

// Where Debug sends its output. Trace, ours or the framework's, puts its listeners behind one.
public class DebugProvider
{
    public virtual void Fail(string message, string detailMessage) =>
        FailCore(null, message, detailMessage, "Assertion failed.");

    public virtual void Write(string message) => WriteCore(message);
    public virtual void WriteLine(string message) => Write(message + Environment.NewLine);
    public virtual void OnIndentLevelChanged(int indentLevel) { }
    public virtual void OnIndentSizeChanged(int indentSize) { }

    public static void FailCore(string stackTrace, string message, string detailMessage, string errorSource) =>
        Environment.FailFast(errorSource + "\n" + message + "\n" + detailMessage);

    public static void WriteCore(string message) => Debugger.Log(0, null, message);
}
