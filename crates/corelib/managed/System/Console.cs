// The console's streams. Until a program redirects it or asks for its writer, output goes straight to a native.
using System.IO;
using System.Runtime.CompilerServices;
using static System.Runtime.CompilerServices.MethodImplOptions;

namespace System;

public static partial class Console
{
    private static TextReader input;
    private static TextWriter redirectedOut, error;

    // A high surrogate that ended a write, and waits for its other half.
    private static char pendingOut;

    [MethodImpl(InternalCall)]
    internal static extern void Print(bool toError, string text, bool endLine, ref char pending);

    public static TextReader In => input ?? OpenIn();

    // A program that has the writer may lock it, so from then on all output goes through it.
    public static TextWriter Out => redirectedOut ??= new StandardWriter(toError: false);
    public static TextWriter Error => error ??= new StandardWriter(toError: true);

    public static void SetIn(TextReader newIn) => input = TextReader.Synchronized(Throw.IfNull(newIn));
    public static void SetOut(TextWriter newOut) => redirectedOut = ForAnyThread(Throw.IfNull(newOut));
    public static void SetError(TextWriter newError) => error = ForAnyThread(Throw.IfNull(newError));

    private static TextReader OpenIn()
    {
        var reader = new StreamReader(OpenStandardInput(), InputEncoding, false, 16384, true);
        Threading.Interlocked.CompareExchange(ref input, TextReader.Synchronized(reader), null);
        return input;
    }

    private static TextWriter ForAnyThread(TextWriter writer) =>
        writer is StandardWriter || writer == TextWriter.Null ? writer : TextWriter.Synchronized(writer);

    public static Stream OpenStandardInput() => new ConsoleStream(canRead: true, toError: false);
    public static Stream OpenStandardOutput() => new ConsoleStream(canRead: false, toError: false);
    public static Stream OpenStandardError() => new ConsoleStream(canRead: false, toError: true);
    public static Stream OpenStandardInput(int bufferSize) => OpenStandardInput();
    public static Stream OpenStandardOutput(int bufferSize) => OpenStandardOutput();
    public static Stream OpenStandardError(int bufferSize) => OpenStandardError();

    public static int Read() => In.Read();

    // Until a reader has buffered some of the input, a line can come straight from the host. That waits for all of the
    // line, so it is only for a thread that is alone.
    public static string ReadLine()
    {
        if (input is not null || inputEncoding is not null || Threading.Scheduler.HasSpawned) return In.ReadLine();
        string start = ReadLinePart(out bool isUnfinished);
        return isUnfinished ? ReadLongLine(start) : start;
    }

    [MethodImpl(NoInlining)]
    private static string ReadLongLine(string start)
    {
        var parts = new Collections.Generic.List<string> { start };
        bool isUnfinished = true;
        while (isUnfinished)
            parts.Add(ReadLinePart(out isUnfinished));
        return string.Concat(parts.ToArray());
    }

    public static void Write(string value)
    {
        if (redirectedOut is null) Print(toError: false, value, endLine: false, ref pendingOut);
        else redirectedOut.Write(value);
    }

    public static void WriteLine(string value)
    {
        if (redirectedOut is null) Print(toError: false, value, endLine: true, ref pendingOut);
        else redirectedOut.WriteLine(value);
    }

    public static void Write(bool value)
    {
        if (redirectedOut is null) Write(value.ToString());
        else redirectedOut.Write(value);
    }

    public static void Write(char value)
    {
        if (redirectedOut is null) Write(value.ToString());
        else redirectedOut.Write(value);
    }

    public static void Write(int value)
    {
        if (redirectedOut is null) Write(value.ToString());
        else redirectedOut.Write(value);
    }

    public static void Write(uint value)
    {
        if (redirectedOut is null) Write(value.ToString());
        else redirectedOut.Write(value);
    }

    public static void Write(long value)
    {
        if (redirectedOut is null) Write(value.ToString());
        else redirectedOut.Write(value);
    }

    public static void Write(ulong value)
    {
        if (redirectedOut is null) Write(value.ToString());
        else redirectedOut.Write(value);
    }

    public static void Write(float value)
    {
        if (redirectedOut is null) Write(value.ToString());
        else redirectedOut.Write(value);
    }

    public static void Write(double value)
    {
        if (redirectedOut is null) Write(value.ToString());
        else redirectedOut.Write(value);
    }

    public static void Write(decimal value)
    {
        if (redirectedOut is null) Write(value.ToString());
        else redirectedOut.Write(value);
    }

    public static void Write(object value)
    {
        if (redirectedOut is null) Write(TextWriter.Show(value, null));
        else redirectedOut.Write(value);
    }

    public static void Write(char[] buffer)
    {
        if (redirectedOut is null) Write(new string(buffer));
        else redirectedOut.Write(buffer);
    }

    public static void Write(char[] buffer, int index, int count) => Out.Write(buffer, index, count);

    public static void Write(ReadOnlySpan<char> value)
    {
        if (redirectedOut is null) Write(new string(value));
        else redirectedOut.Write(value);
    }

    public static void Write(string format, object arg0)
    {
        if (redirectedOut is null) Write(string.Format(format, arg0));
        else redirectedOut.Write(format, arg0);
    }

    public static void Write(string format, object arg0, object arg1)
    {
        if (redirectedOut is null) Write(string.Format(format, arg0, arg1));
        else redirectedOut.Write(format, arg0, arg1);
    }

    public static void Write(string format, object arg0, object arg1, object arg2)
    {
        if (redirectedOut is null) Write(string.Format(format, arg0, arg1, arg2));
        else redirectedOut.Write(format, arg0, arg1, arg2);
    }

    public static void Write(string format, params object[] arg)
    {
        if (redirectedOut is null) Write(string.Format(format, arg ?? new object[2]));
        else redirectedOut.Write(format, arg ?? new object[2]);
    }

    public static void Write(string format, params ReadOnlySpan<object> arg)
    {
        if (redirectedOut is null) Write(string.Format(format, arg));
        else redirectedOut.Write(format, arg);
    }

    public static void WriteLine()
    {
        if (redirectedOut is null) WriteLine("");
        else redirectedOut.WriteLine();
    }

    public static void WriteLine(bool value)
    {
        if (redirectedOut is null) WriteLine(value.ToString());
        else redirectedOut.WriteLine(value);
    }

    public static void WriteLine(char value)
    {
        if (redirectedOut is null) WriteLine(value.ToString());
        else redirectedOut.WriteLine(value);
    }

    public static void WriteLine(int value)
    {
        if (redirectedOut is null) WriteLine(value.ToString());
        else redirectedOut.WriteLine(value);
    }

    public static void WriteLine(uint value)
    {
        if (redirectedOut is null) WriteLine(value.ToString());
        else redirectedOut.WriteLine(value);
    }

    public static void WriteLine(long value)
    {
        if (redirectedOut is null) WriteLine(value.ToString());
        else redirectedOut.WriteLine(value);
    }

    public static void WriteLine(ulong value)
    {
        if (redirectedOut is null) WriteLine(value.ToString());
        else redirectedOut.WriteLine(value);
    }

    public static void WriteLine(float value)
    {
        if (redirectedOut is null) WriteLine(value.ToString());
        else redirectedOut.WriteLine(value);
    }

    public static void WriteLine(double value)
    {
        if (redirectedOut is null) WriteLine(value.ToString());
        else redirectedOut.WriteLine(value);
    }

    public static void WriteLine(decimal value)
    {
        if (redirectedOut is null) WriteLine(value.ToString());
        else redirectedOut.WriteLine(value);
    }

    public static void WriteLine(object value)
    {
        if (redirectedOut is null) WriteLine(TextWriter.Show(value, null));
        else redirectedOut.WriteLine(value);
    }

    public static void WriteLine(char[] buffer)
    {
        if (redirectedOut is null) WriteLine(new string(buffer));
        else redirectedOut.WriteLine(buffer);
    }

    public static void WriteLine(char[] buffer, int index, int count) => Out.WriteLine(buffer, index, count);

    public static void WriteLine(ReadOnlySpan<char> value)
    {
        if (redirectedOut is null) WriteLine(new string(value));
        else redirectedOut.WriteLine(value);
    }

    public static void WriteLine(string format, object arg0)
    {
        if (redirectedOut is null) WriteLine(string.Format(format, arg0));
        else redirectedOut.WriteLine(format, arg0);
    }

    public static void WriteLine(string format, object arg0, object arg1)
    {
        if (redirectedOut is null) WriteLine(string.Format(format, arg0, arg1));
        else redirectedOut.WriteLine(format, arg0, arg1);
    }

    public static void WriteLine(string format, object arg0, object arg1, object arg2)
    {
        if (redirectedOut is null) WriteLine(string.Format(format, arg0, arg1, arg2));
        else redirectedOut.WriteLine(format, arg0, arg1, arg2);
    }

    public static void WriteLine(string format, params object[] arg)
    {
        if (redirectedOut is null) WriteLine(string.Format(format, arg ?? new object[2]));
        else redirectedOut.WriteLine(format, arg ?? new object[2]);
    }

    public static void WriteLine(string format, params ReadOnlySpan<object> arg)
    {
        if (redirectedOut is null) WriteLine(string.Format(format, arg));
        else redirectedOut.WriteLine(format, arg);
    }

    [MethodImpl(InternalCall)] private static extern string ReadLinePart(out bool isUnfinished);
    [MethodImpl(InternalCall)] private static extern int ReadBytes(Span<byte> buffer);
    [MethodImpl(InternalCall)] private static extern void WriteBytes(bool toError, ReadOnlySpan<byte> bytes);
}
