// The base of all writers of text. A subclass needs to override only `Write(char)`.
using System.Globalization;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

public abstract class TextWriter : MarshalByRefObject, IDisposable, IAsyncDisposable
{
    private readonly IFormatProvider formatProvider;

    private string newLine = "\n";

    protected char[] CoreNewLine = ['\n'];

    public static readonly TextWriter Null = new NullTextWriter();

    protected TextWriter() { }
    protected TextWriter(IFormatProvider formatProvider) => this.formatProvider = formatProvider;

    public static TextWriter Synchronized(TextWriter writer) =>
        writer as SyncTextWriter ?? new SyncTextWriter(Throw.IfNull(writer));

    public static TextWriter CreateBroadcasting(params TextWriter[] writers) =>
        Throw.IfNull(writers).Length == 0 ? Null : new BroadcastingTextWriter(writers);

    public abstract Encoding Encoding { get; }
    public virtual IFormatProvider FormatProvider => formatProvider ?? CultureInfo.CurrentCulture;

    public virtual string NewLine
    {
        get => newLine;
        set
        {
            newLine = value ?? "\n";
            CoreNewLine = newLine.ToCharArray();
        }
    }

    public virtual void Flush() { }
    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    internal static string Show(object value, IFormatProvider provider) =>
        value is IFormattable formattable ? formattable.ToString(null, provider) : value?.ToString();

    public virtual void Write(char value) { }

    public virtual void Write(char[] buffer, int index, int count)
    {
        foreach (char c in Throw.UnlessInside(buffer, index, count)) Write(c);
    }

    public virtual void Write(char[] buffer)
    {
        if (buffer is not null) Write(buffer, 0, buffer.Length);
    }

    public virtual void Write(ReadOnlySpan<char> buffer) => Write(buffer.ToArray(), 0, buffer.Length);
    public virtual void Write(string value) => Write(value?.ToCharArray());
    public virtual void Write(bool value) => Write(value.ToString());

    public virtual void Write(StringBuilder value)
    {
        if (value is null) return;
        foreach (ReadOnlyMemory<char> chunk in value.GetChunks()) Write(chunk.Span);
    }

    public virtual void Write(int value) => Write(value >= 0 ? value.ToString() : value.ToString(FormatProvider));
    public virtual void Write(uint value) => Write(value.ToString());
    public virtual void Write(long value) => Write(value >= 0 ? value.ToString() : value.ToString(FormatProvider));
    public virtual void Write(ulong value) => Write(value.ToString());
    public virtual void Write(float value) => Write(value.ToString(FormatProvider));
    public virtual void Write(double value) => Write(value.ToString(FormatProvider));
    public virtual void Write(decimal value) => Write(value.ToString(FormatProvider));

    public virtual void Write(object value)
    {
        if (value is not null) Write(Show(value, FormatProvider));
    }

    public virtual void Write(string format, object arg0) => Write(string.Format(FormatProvider, format, arg0));
    public virtual void Write(string format, params object[] arg) => Write(string.Format(FormatProvider, format, arg));

    public virtual void Write(string format, object arg0, object arg1) =>
        Write(string.Format(FormatProvider, format, arg0, arg1));

    public virtual void Write(string format, object arg0, object arg1, object arg2) =>
        Write(string.Format(FormatProvider, format, arg0, arg1, arg2));

    public virtual void Write(string format, params ReadOnlySpan<object> arg) =>
        Write(string.Format(FormatProvider, format, arg));

    public virtual void WriteLine() => Write(CoreNewLine);
    public virtual void WriteLine(char value) { Write(value); WriteLine(); }
    public virtual void WriteLine(char[] buffer) { Write(buffer); WriteLine(); }
    public virtual void WriteLine(char[] buffer, int index, int count) { Write(buffer, index, count); WriteLine(); }
    public virtual void WriteLine(ReadOnlySpan<char> buffer) => WriteLine(buffer.ToArray(), 0, buffer.Length);
    public virtual void WriteLine(StringBuilder value) { Write(value); WriteLine(); }
    public virtual void WriteLine(bool value) { Write(value); WriteLine(); }
    public virtual void WriteLine(int value) { Write(value); WriteLine(); }
    public virtual void WriteLine(uint value) { Write(value); WriteLine(); }
    public virtual void WriteLine(long value) { Write(value); WriteLine(); }
    public virtual void WriteLine(ulong value) { Write(value); WriteLine(); }
    public virtual void WriteLine(float value) { Write(value); WriteLine(); }
    public virtual void WriteLine(double value) { Write(value); WriteLine(); }
    public virtual void WriteLine(decimal value) { Write(value); WriteLine(); }

    public virtual void WriteLine(string value)
    {
        if (value is not null) Write(value);
        Write(newLine);
    }

    public virtual void WriteLine(object value)
    {
        if (value is null) WriteLine();
        else WriteLine(Show(value, FormatProvider));
    }

    public virtual void WriteLine(string format, object arg0) => WriteLine(string.Format(FormatProvider, format, arg0));

    public virtual void WriteLine(string format, object arg0, object arg1) =>
        WriteLine(string.Format(FormatProvider, format, arg0, arg1));

    public virtual void WriteLine(string format, object arg0, object arg1, object arg2) =>
        WriteLine(string.Format(FormatProvider, format, arg0, arg1, arg2));

    public virtual void WriteLine(string format, params object[] arg) =>
        WriteLine(string.Format(FormatProvider, format, arg));

    public virtual void WriteLine(string format, params ReadOnlySpan<object> arg) =>
        WriteLine(string.Format(FormatProvider, format, arg));

    public virtual Task WriteAsync(char value) => AtOnce.Run(() => Write(value));
    public virtual Task WriteAsync(string value) => AtOnce.Run(() => Write(value));
    public Task WriteAsync(char[] buffer) => buffer is null ? Task.CompletedTask : WriteAsync(buffer, 0, buffer.Length);

    public virtual Task WriteAsync(char[] buffer, int index, int count) =>
        AtOnce.Run(() => Write(buffer, index, count));

    public virtual Task WriteAsync(ReadOnlyMemory<char> buffer, CancellationToken cancellationToken = default) =>
        !cancellationToken.IsCancellationRequested && MemoryMarshal.TryGetArray(buffer, out var segment)
            ? WriteAsync(segment.Array, segment.Offset, segment.Count)
            : AtOnce.Run(() => Write(buffer.Span), cancellationToken);

    public virtual Task WriteAsync(StringBuilder value, CancellationToken cancellationToken = default) =>
        WriteAsync(value?.ToString().ToCharArray(), cancellationToken);

    public virtual Task WriteLineAsync() => WriteAsync(CoreNewLine);
    public virtual Task WriteLineAsync(char value) => AtOnce.Run(() => WriteLine(value));
    public virtual Task WriteLineAsync(string value) => AtOnce.Run(() => WriteLine(value));

    public Task WriteLineAsync(char[] buffer) =>
        buffer is null ? WriteLineAsync() : WriteLineAsync(buffer, 0, buffer.Length);

    public virtual Task WriteLineAsync(char[] buffer, int index, int count) =>
        AtOnce.Run(() => WriteLine(buffer, index, count));

    public virtual Task WriteLineAsync(ReadOnlyMemory<char> buffer, CancellationToken cancellationToken = default) =>
        !cancellationToken.IsCancellationRequested && MemoryMarshal.TryGetArray(buffer, out var segment)
            ? WriteLineAsync(segment.Array, segment.Offset, segment.Count)
            : AtOnce.Run(() => WriteLine(buffer.Span), cancellationToken);

    public virtual Task WriteLineAsync(StringBuilder value, CancellationToken cancellationToken = default) =>
        WriteAsync((value + new string(CoreNewLine)).ToCharArray(), cancellationToken);

    public virtual Task FlushAsync() => AtOnce.Run(Flush);

    public virtual Task FlushAsync(CancellationToken cancellationToken) =>
        cancellationToken.IsCancellationRequested ? Task.FromCanceled(cancellationToken) : FlushAsync();

    public virtual ValueTask DisposeAsync() => new(AtOnce.Run(Dispose));

    private sealed class NullTextWriter : TextWriter
    {
        public override Encoding Encoding => Encoding.Unicode;
        public override void Write(string value) { }
    }
}
