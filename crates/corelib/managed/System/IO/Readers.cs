// Readers of text: the base class, and those over a string and over a stream.
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

public abstract class TextReader : IDisposable
{
    public static readonly TextReader Null = new NullTextReader();

    public static TextReader Synchronized(TextReader reader) => Throw.IfNull(reader);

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

    public virtual int ReadBlock(char[] buffer, int index, int count) =>
        ReadBlock(Throw.UnlessInside(buffer, index, count));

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
    public virtual Task<string> ReadToEndAsync() => AtOnce.Get(ReadToEnd);

    public virtual Task<string> ReadToEndAsync(CancellationToken cancellationToken) =>
        AtOnce.Get(ReadToEnd, cancellationToken);

    public virtual ValueTask<string> ReadLineAsync(CancellationToken cancellationToken) =>
        new(AtOnce.Get(ReadLine, cancellationToken));

    public virtual Task<int> ReadAsync(char[] buffer, int index, int count) =>
        AtOnce.Get(() => Read(buffer, index, count));

    public virtual Task<int> ReadBlockAsync(char[] buffer, int index, int count) =>
        AtOnce.Get(() => ReadBlock(buffer, index, count));

    public virtual ValueTask<int> ReadAsync(Memory<char> buffer, CancellationToken cancellationToken = default) =>
        new(AtOnce.Get(() => Read(buffer.Span), cancellationToken));

    private sealed class NullTextReader : TextReader;
}

// Text that is ready to be read, and where to get more of it.
internal struct TextWindow(string text, StreamReader source)
{
    private string text = text;
    private int next;
    private bool closed;

    internal void Close() => (text, next, closed) = ("", 0, true);

    internal bool HasMore => next < text.Length || Refill();

    private bool Refill()
    {
        if (closed) throw new ObjectDisposedException(null, "Cannot read from a closed TextReader.");
        (text, next) = (source?.DecodeMore() ?? "", 0);
        return text.Length > 0;
    }

    internal int Peek() => HasMore ? text[next] : -1;
    internal int Read() => HasMore ? text[next++] : -1;

    internal int Read(Span<char> buffer)
    {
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
    public override int Read(Span<char> buffer) => window.Read(buffer);

    public override int Read(char[] buffer, int index, int count) =>
        window.Read(Throw.UnlessInside(buffer, index, count));

    public override string ReadLine() => window.ReadLine();
    public override string ReadToEnd() => window.ReadToEnd();
    protected override void Dispose(bool disposing) => window.Close();
}

public class StreamReader : TextReader
{
    private const int DefaultBufferSize = 1024, SmallestBufferSize = 128;

    private readonly Stream stream;
    private readonly byte[] bytes;
    private readonly bool detectEncoding, leaveOpen;
    private Encoding encoding;
    private Decoder decoder;
    private TextWindow window;

    public StreamReader(Stream stream) : this(stream, null, true, -1, false) { }
    public StreamReader(Stream stream, Encoding encoding) : this(stream, encoding, true, -1, false) { }

    public StreamReader(Stream stream, bool detectEncodingFromByteOrderMarks)
        : this(stream, null, detectEncodingFromByteOrderMarks, -1, false) { }

    public StreamReader(Stream stream, Encoding encoding, bool detectEncodingFromByteOrderMarks)
        : this(stream, encoding, detectEncodingFromByteOrderMarks, -1, false) { }

    public StreamReader(Stream stream, Encoding encoding, bool detectEncodingFromByteOrderMarks, int bufferSize)
        : this(stream, encoding, detectEncodingFromByteOrderMarks, bufferSize, false) { }

    public StreamReader(
        Stream stream, Encoding encoding = null, bool detectEncodingFromByteOrderMarks = true, int bufferSize = -1,
        bool leaveOpen = false)
    {
        if (!Throw.IfNull(stream).CanRead) Throw.Argument("Stream was not readable.");
        if (bufferSize is 0 or < -1) ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
        this.stream = stream;
        this.encoding = encoding ?? Encoding.UTF8;
        this.leaveOpen = leaveOpen;
        detectEncoding = detectEncodingFromByteOrderMarks;
        bytes = new byte[bufferSize == -1 ? DefaultBufferSize : Math.Max(bufferSize, SmallestBufferSize)];
        window = new TextWindow("", this);
    }

    public virtual Stream BaseStream => stream;
    public virtual Encoding CurrentEncoding => encoding;
    public bool EndOfStream => !window.HasMore;

    // The last read was short, so another might wait for a user.
    internal bool Drained { get; private set; }

    // Gives an empty string only at the end of the stream.
    internal string DecodeMore()
    {
        while (true)
        {
            int read = stream.Read(bytes, 0, bytes.Length);
            Drained = read < bytes.Length;
            var fresh = new ReadOnlySpan<byte>(bytes, 0, read);
            if (decoder is null) fresh = fresh.Slice(ReadPreamble(fresh));
            string text = (decoder ??= encoding.GetDecoder()).Decode(fresh, flush: read == 0);
            if (text.Length > 0 || read == 0) return text;
        }
    }

    private int ReadPreamble(ReadOnlySpan<byte> start)
    {
        (Scheme scheme, int length) = start switch
        {
            [0xEF, 0xBB, 0xBF, ..] => (Scheme.Utf8, 3),
            [0xFF, 0xFE, 0, 0, ..] when encoding is not UnicodeEncoding => (Scheme.Utf32, 4),
            [0xFF, 0xFE, ..] => (Scheme.Utf16, 2),
            [0xFE, 0xFF, ..] => (Scheme.Utf16BigEndian, 2),
            [0, 0, 0xFE, 0xFF, ..] => (Scheme.Utf32BigEndian, 4),
            _ => default((Scheme, int)),
        };
        if (length == 0 || (encoding.CodePage == (int)scheme && !encoding.Preamble.IsEmpty)) return length;
        if (!detectEncoding) return 0;
        encoding = Encoding.GetEncoding((int)scheme);
        return length;
    }

    public void DiscardBufferedData()
    {
        window = new TextWindow("", this);
        decoder?.Reset();
    }

    public override int Peek() => window.Peek();
    public override int Read() => window.Read();
    public override int Read(Span<char> buffer) => window.Read(buffer);

    public override int Read(char[] buffer, int index, int count) =>
        window.Read(Throw.UnlessInside(buffer, index, count));

    public override string ReadLine() => window.ReadLine();
    public override string ReadToEnd() => window.ReadToEnd();

    protected override void Dispose(bool disposing)
    {
        window.Close();
        if (disposing && !leaveOpen) stream.Close();
    }
}
