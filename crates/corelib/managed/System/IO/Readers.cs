// Readers of text: the base class, and the one over a string.
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

public abstract class TextReader : MarshalByRefObject, IDisposable
{
    public static readonly TextReader Null = new NullTextReader();

    public static TextReader Synchronized(TextReader reader) =>
        reader as SyncTextReader ?? new SyncTextReader(Throw.IfNull(reader));

    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    public virtual int Peek() => -1;
    public virtual int Read() => -1;

    public virtual int Read(char[] buffer, int index, int count)
    {
        Span<char> room = Throw.UnlessInside(buffer, index, count);
        int read = 0;
        for (int next; read < count && (next = Read()) >= 0; read++) room[read] = (char)next;
        return read;
    }

    public virtual int Read(Span<char> buffer)
    {
        var chars = new char[buffer.Length];
        int read = Read(chars, 0, chars.Length);
        chars.AsSpan(0, read).CopyTo(buffer);
        return read;
    }

    public virtual int ReadBlock(char[] buffer, int index, int count)
    {
        int total = 0;
        while (Read(buffer, index + total, count - total) is > 0 and int read && (total += read) < count) { }
        return total;
    }

    public virtual int ReadBlock(Span<char> buffer)
    {
        int total = 0;
        for (int read; total < buffer.Length && (read = Read(buffer.Slice(total))) > 0;) total += read;
        return total;
    }

    public virtual string ReadToEnd()
    {
        var text = new StringBuilder();
        var chars = new char[4096];
        for (int read; (read = Read(chars, 0, chars.Length)) > 0;) text.Append(chars, 0, read);
        return text.ToString();
    }

    public virtual string ReadLine()
    {
        var line = new StringBuilder();
        int next;
        while ((next = Read()) is not (-1 or '\r' or '\n')) line.Append((char)next);
        if (next == '\r' && Peek() == '\n') Read();
        return next < 0 && line.Length == 0 ? null : line.ToString();
    }

    public virtual Task<string> ReadLineAsync() => AtOnce.Get(ReadLine);
    public virtual Task<string> ReadToEndAsync() => ReadToEndAsync(default);

    public virtual async Task<string> ReadToEndAsync(CancellationToken cancellationToken)
    {
        var text = new StringBuilder();
        var chars = new char[4096];
        while (await ReadAsync(chars, cancellationToken).ConfigureAwait(false) is > 0 and int read)
            text.Append(chars, 0, read);
        return text.ToString();
    }

    public virtual ValueTask<string> ReadLineAsync(CancellationToken cancellationToken) =>
        new(AtOnce.Get(ReadLine, cancellationToken));

    public virtual Task<int> ReadAsync(char[] buffer, int index, int count) =>
        AtOnce.Get(() => Read(buffer, index, count));

    public virtual ValueTask<int> ReadAsync(Memory<char> buffer, CancellationToken cancellationToken = default) =>
        new(!cancellationToken.IsCancellationRequested && MemoryMarshal.TryGetArray<char>(buffer, out var segment)
            ? ReadAsync(segment.Array, segment.Offset, segment.Count)
            : AtOnce.Get(() => Read(buffer.Span), cancellationToken));

    public virtual Task<int> ReadBlockAsync(char[] buffer, int index, int count)
    {
        Throw.UnlessInside(buffer, index, count);
        return FillAsync(buffer.AsMemory(index, count), default).AsTask();
    }

    public virtual ValueTask<int> ReadBlockAsync(Memory<char> buffer, CancellationToken cancellationToken = default) =>
        FillAsync(buffer, cancellationToken);

    private async ValueTask<int> FillAsync(Memory<char> buffer, CancellationToken cancellationToken)
    {
        cancellationToken.ThrowIfCancellationRequested();
        int total = 0;
        while (total < buffer.Length &&
            await ReadAsync(buffer.Slice(total), cancellationToken).ConfigureAwait(false) is > 0 and int read)
            total += read;
        return total;
    }

    private sealed class NullTextReader : TextReader;
}

// Text that is ready to be read, and where to get more of it.
internal struct TextWindow(string text, StreamReader source)
{
    private string text = text;
    private int next;
    private bool closed;

    internal void Close() => (text, next, closed) = ("", 0, true);

    internal ReadOnlySpan<char> Ready => closed ? default : text.Units.Slice(next);

    internal void Append(string more)
    {
        text = string.Concat(Ready, more);
        next = 0;
    }

    internal void CheckOpen()
    {
        if (closed) throw new ObjectDisposedException(source?.GetType().Name, "Cannot read from a closed TextReader.");
    }

    internal bool HasMore => next < text.Length || Refill();

    private bool Refill()
    {
        CheckOpen();
        (text, next) = (source?.DecodeMore() ?? "", 0);
        return text.Length > 0;
    }

    internal int Peek() => HasMore ? text[next] : -1;
    internal int Read() => HasMore ? text[next++] : -1;

    internal int Read(Span<char> buffer)
    {
        CheckOpen();
        int total = 0;
        while (total < buffer.Length && HasMore)
        {
            int count = Math.Min(buffer.Length - total, text.Length - next);
            text.Units.Slice(next, count).CopyTo(buffer.Slice(total));
            next += count;
            total += count;
            if (source is { Drained: true }) break;
        }
        return total;
    }

    internal string ReadToEnd()
    {
        var all = new StringBuilder();
        for (; HasMore; next = text.Length) all.Append(text.Units.Slice(next));
        return all.ToString();
    }

    internal string ReadLine()
    {
        StringBuilder start = null;
        for (; HasMore; next = text.Length)
        {
            int end = Utf16.EndOfLine(text, next);
            if (end < 0)
            {
                (start ??= new StringBuilder()).Append(text.Units.Slice(next));
                continue;
            }
            string line = text.Substring(next, end - next);
            next = end + 1;
            if (text[end] == '\r' && Peek() == '\n') next++;
            return start is null ? line : start.Append(line).ToString();
        }
        return start?.ToString();
    }
}

public class StringReader(string s) : TextReader
{
    private TextWindow window = new(Throw.IfNull(s), null);

    public override int Peek() => window.Peek();
    public override int Read() => window.Read();
    public override int Read(Span<char> buffer) =>
        Exactly.Is<StringReader>(this) ? window.Read(buffer) : base.Read(buffer);

    public override int Read(char[] buffer, int index, int count) =>
        window.Read(Throw.UnlessInside(buffer, index, count));

    public override string ReadLine() => window.ReadLine();
    public override string ReadToEnd() => window.ReadToEnd();

    public override Task<string> ReadToEndAsync(CancellationToken cancellationToken) =>
        AtOnce.Get(ReadToEnd, cancellationToken);

    protected override void Dispose(bool disposing) => window.Close();
}
