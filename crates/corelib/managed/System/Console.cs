// The console's streams. Until a program redirects it, output goes straight to a native.
using System.IO;
using System.Runtime.CompilerServices;
using System.Text;
using static System.Runtime.CompilerServices.MethodImplOptions;

namespace System;

public static partial class Console
{
    private static TextReader input;
    private static TextWriter standardOut, redirectedOut, error;

    // A high surrogate that ended a write, and waits for its other half.
    private static char pendingOut;

    [MethodImpl(InternalCall)]
    internal static extern void Print(bool toError, string text, bool endLine, ref char pending);

    public static TextReader In =>
        input ??= new StreamReader(OpenStandardInput(), Encoding.Default, false, 16384, true);

    public static TextWriter Out => redirectedOut ?? (standardOut ??= new StandardWriter(toError: false));
    public static TextWriter Error => error ??= new StandardWriter(toError: true);

    public static void SetIn(TextReader newIn) => input = Throw.IfNull(newIn);
    public static void SetOut(TextWriter newOut) => redirectedOut = Throw.IfNull(newOut);
    public static void SetError(TextWriter newError) => error = Throw.IfNull(newError);

    public static Stream OpenStandardInput() => new ConsoleStream(canRead: true, toError: false);
    public static Stream OpenStandardOutput() => new ConsoleStream(canRead: false, toError: false);
    public static Stream OpenStandardError() => new ConsoleStream(canRead: false, toError: true);
    public static Stream OpenStandardInput(int bufferSize) => OpenStandardInput();
    public static Stream OpenStandardOutput(int bufferSize) => OpenStandardOutput();
    public static Stream OpenStandardError(int bufferSize) => OpenStandardError();

    public static int Read() => In.Read();

    // Until a reader has buffered some of the input, a line can come straight from the host.
    public static string ReadLine() => input is null ? ReadInputLine() : input.ReadLine();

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

    public static void Write(bool value) => Write(value.ToString());
    public static void Write(char value) => Write(value.ToString());
    public static void Write(int value) => Write(value.ToString());
    public static void Write(uint value) => Write(value.ToString());
    public static void Write(long value) => Write(value.ToString());
    public static void Write(ulong value) => Write(value.ToString());
    public static void Write(float value) => Write(value.ToString());
    public static void Write(double value) => Write(value.ToString());
    public static void Write(decimal value) => Write(value.ToString());
    public static void Write(object value) => Write(TextWriter.Show(value, null));
    public static void Write(char[] buffer) => Write(new string(buffer));
    public static void Write(char[] buffer, int index, int count) => Out.Write(buffer, index, count);
    public static void Write(ReadOnlySpan<char> value) => Write(new string(value));
    public static void Write(string format, object arg0) => Write(string.Format(format, arg0));
    public static void Write(string format, object arg0, object arg1) => Write(string.Format(format, arg0, arg1));

    public static void Write(string format, object arg0, object arg1, object arg2) =>
        Write(string.Format(format, arg0, arg1, arg2));

    public static void Write(string format, params object[] arg) => Write(string.Format(format, arg ?? new object[2]));
    public static void Write(string format, params ReadOnlySpan<object> arg) => Write(string.Format(format, arg));

    public static void WriteLine() => WriteLine("");
    public static void WriteLine(bool value) => WriteLine(value.ToString());
    public static void WriteLine(char value) => WriteLine(value.ToString());
    public static void WriteLine(int value) => WriteLine(value.ToString());
    public static void WriteLine(uint value) => WriteLine(value.ToString());
    public static void WriteLine(long value) => WriteLine(value.ToString());
    public static void WriteLine(ulong value) => WriteLine(value.ToString());
    public static void WriteLine(float value) => WriteLine(value.ToString());
    public static void WriteLine(double value) => WriteLine(value.ToString());
    public static void WriteLine(decimal value) => WriteLine(value.ToString());
    public static void WriteLine(object value) => WriteLine(TextWriter.Show(value, null));
    public static void WriteLine(char[] buffer) => WriteLine(new string(buffer));
    public static void WriteLine(char[] buffer, int index, int count) => Out.WriteLine(buffer, index, count);
    public static void WriteLine(ReadOnlySpan<char> value) => WriteLine(new string(value));
    public static void WriteLine(string format, object arg0) => WriteLine(string.Format(format, arg0));

    public static void WriteLine(string format, object arg0, object arg1) =>
        WriteLine(string.Format(format, arg0, arg1));

    public static void WriteLine(string format, object arg0, object arg1, object arg2) =>
        WriteLine(string.Format(format, arg0, arg1, arg2));

    public static void WriteLine(string format, params object[] arg) =>
        WriteLine(string.Format(format, arg ?? new object[2]));

    public static void WriteLine(string format, params ReadOnlySpan<object> arg) =>
        WriteLine(string.Format(format, arg));

    private sealed class StandardWriter(bool toError) : TextWriter
    {
        private char pendingError;

        public override Encoding Encoding => OutputEncoding;

        public override string NewLine
        {
            set
            {
                base.NewLine = value;
                // The direct path knows only the default line ending.
                if (!toError) redirectedOut ??= this;
            }
        }

        public override void Write(char value) => Write(value.ToString());
        public override void Write(ReadOnlySpan<char> buffer) => Write(new string(buffer));

        public override void Write(char[] buffer, int index, int count) =>
            Write(Throw.UnlessInside(buffer, index, count));

        public override void Write(string value) =>
            Print(toError, value, endLine: false, ref toError ? ref pendingError : ref pendingOut);
    }

    private sealed class ConsoleStream(bool canRead, bool toError) : Stream
    {
        public override bool CanRead => canRead;
        public override bool CanWrite => !canRead;
        public override bool CanSeek => false;
        public override long Length => throw CannotSeek();
        public override long Position { get => throw CannotSeek(); set => throw CannotSeek(); }
        public override long Seek(long offset, SeekOrigin origin) => throw CannotSeek();
        public override void SetLength(long value) => throw CannotSeek();
        public override void Flush() { }

        public override int Read(byte[] buffer, int offset, int count) => Read(Checked(buffer, offset, count));
        public override void Write(byte[] buffer, int offset, int count) => Write(Checked(buffer, offset, count));
        public override int Read(Span<byte> buffer) => canRead ? ReadBytes(buffer) : throw CannotRead();
        public override void Write(ReadOnlySpan<byte> buffer) =>
            WriteBytes(canRead ? throw CannotWrite() : toError, buffer);
    }

    [MethodImpl(InternalCall)] private static extern string ReadInputLine();
    [MethodImpl(InternalCall)] private static extern int ReadBytes(Span<byte> buffer);
    [MethodImpl(InternalCall)] private static extern void WriteBytes(bool toError, ReadOnlySpan<byte> bytes);
}
