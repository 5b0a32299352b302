// A reader and a writer that let one thread at a time use another. Their asynchronous members work at once.
using System.Runtime.CompilerServices;
using System.Text;

namespace System.IO;

internal sealed class SyncTextReader(TextReader inner) : TextReader
{
    [MethodImpl(MethodImplOptions.Synchronized)]
    public override int Peek() => inner.Peek();

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override int Read() => inner.Read();

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override int Read(char[] buffer, int index, int count) => inner.Read(buffer, index, count);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override int Read(Span<char> buffer) => inner.Read(buffer);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override int ReadBlock(char[] buffer, int index, int count) => inner.ReadBlock(buffer, index, count);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override string ReadLine() => inner.ReadLine();

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override string ReadToEnd() => inner.ReadToEnd();

    [MethodImpl(MethodImplOptions.Synchronized)]
    protected override void Dispose(bool disposing) => inner.Dispose();
}

internal sealed class SyncTextWriter(TextWriter inner) : TextWriter
{
    public override Encoding Encoding => inner.Encoding;
    public override IFormatProvider FormatProvider => inner.FormatProvider;
    public override string NewLine { get => inner.NewLine; set => inner.NewLine = value; }

    public override Threading.Tasks.Task WriteLineAsync() => AtOnce.Run(WriteLine);

    [MethodImpl(MethodImplOptions.Synchronized)]
    protected override void Dispose(bool disposing) => inner.Dispose();

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Flush() => inner.Flush();

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine() => inner.WriteLine();

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(bool value) => inner.Write(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(char value) => inner.Write(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(int value) => inner.Write(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(uint value) => inner.Write(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(long value) => inner.Write(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(ulong value) => inner.Write(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(float value) => inner.Write(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(double value) => inner.Write(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(decimal value) => inner.Write(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(object value) => inner.Write(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(string value) => inner.Write(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(char[] buffer) => inner.Write(buffer);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(char[] buffer, int index, int count) => inner.Write(buffer, index, count);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(ReadOnlySpan<char> buffer) => inner.Write(buffer);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(string format, object arg0) => inner.Write(format, arg0);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(string format, object arg0, object arg1) => inner.Write(format, arg0, arg1);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(string format, object arg0, object arg1, object arg2) =>
        inner.Write(format, arg0, arg1, arg2);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(string format, params object[] arg) => inner.Write(format, arg);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(string format, params ReadOnlySpan<object> arg) => inner.Write(format, arg);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void Write(StringBuilder value) => inner.Write(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(bool value) => inner.WriteLine(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(char value) => inner.WriteLine(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(int value) => inner.WriteLine(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(uint value) => inner.WriteLine(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(long value) => inner.WriteLine(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(ulong value) => inner.WriteLine(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(float value) => inner.WriteLine(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(double value) => inner.WriteLine(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(decimal value) => inner.WriteLine(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(object value) => inner.WriteLine(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(string value) => inner.WriteLine(value);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(char[] buffer) => inner.WriteLine(buffer);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(char[] buffer, int index, int count) => inner.WriteLine(buffer, index, count);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(ReadOnlySpan<char> buffer) => inner.WriteLine(buffer);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(string format, object arg0) => inner.WriteLine(format, arg0);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(string format, object arg0, object arg1) => inner.WriteLine(format, arg0, arg1);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(string format, object arg0, object arg1, object arg2) =>
        inner.WriteLine(format, arg0, arg1, arg2);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(string format, params object[] arg) => inner.WriteLine(format, arg);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(string format, params ReadOnlySpan<object> arg) => inner.WriteLine(format, arg);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public override void WriteLine(StringBuilder value) => inner.WriteLine(value);
}
