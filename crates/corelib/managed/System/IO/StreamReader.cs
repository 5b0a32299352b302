// A reader of text from a stream. An asynchronous read first awaits enough text, and then does as a plain one.
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

public class StreamReader : TextReader
{
    private const int DefaultBufferSize = 1024, SmallestBufferSize = 128;

    private readonly Stream stream;
    private readonly byte[] bytes;
    private readonly bool detectEncoding, leaveOpen;
    private Encoding encoding;
    // Null until the start of the stream has shown its encoding.
    private Decoder decoder;
    // How many bytes at the start may yet be a byte order mark.
    private int undecided;
    private TextWindow window;
    // While this is set, the window has all the text that it is going to get.
    private bool isPrefetched;

    public static new readonly StreamReader Null = new NullStreamReader();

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
        if (!Throw.IfNull(stream).CanRead)
            Throw.Argument("Stream was not readable.");
        if (bufferSize != -1)
            ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
        this.stream = stream;
        this.encoding = encoding ?? Encoding.UTF8;
        this.leaveOpen = leaveOpen;
        detectEncoding = detectEncodingFromByteOrderMarks;
        bytes = new byte[bufferSize == -1 ? DefaultBufferSize : Math.Max(bufferSize, SmallestBufferSize)];
        window = new TextWindow("", this);
    }

    public StreamReader(string path) : this(path, null, true) { }
    public StreamReader(string path, Encoding encoding) : this(path, encoding, true) { }
    public StreamReader(string path, FileStreamOptions options) : this(path, null, true, options) { }

    public StreamReader(string path, bool detectEncodingFromByteOrderMarks)
        : this(path, null, detectEncodingFromByteOrderMarks) { }

    public StreamReader(string path, Encoding encoding, bool detectEncodingFromByteOrderMarks)
        : this(path, encoding, detectEncodingFromByteOrderMarks, DefaultBufferSize) { }

    public StreamReader(string path, Encoding encoding, bool detectEncodingFromByteOrderMarks, int bufferSize)
        : this(File.OpenRead(path), encoding, detectEncodingFromByteOrderMarks, bufferSize) { }

    public StreamReader(
        string path, Encoding encoding, bool detectEncodingFromByteOrderMarks, FileStreamOptions options)
        : this(OpenToRead(path, options), encoding, detectEncodingFromByteOrderMarks, DefaultBufferSize) { }

    public virtual Stream BaseStream => stream;
    public virtual Encoding CurrentEncoding => encoding;
    public bool EndOfStream => !window.HasMore;

    // The last read was short, so another might wait for a user.
    internal bool Drained { get; private set; }

    // A subclass that overrides the plain members sees the asynchronous reads too.
    private bool IsDerived => !Exactly.Is<StreamReader>(this);

    private static FileStream OpenToRead(string path, FileStreamOptions options) =>
        (Throw.IfNull(options).Access & FileAccess.Read) != 0
            ? new FileStream(path, options)
            : throw new ArgumentException("Stream was not readable.", nameof(options));

    // Gives an empty string only at the end of the stream.
    internal string DecodeMore()
    {
        while (!isPrefetched)
        {
            int count = stream.Read(bytes, undecided, bytes.Length - undecided);
            string text = Decode(count);
            if (text.Length > 0 || count == 0)
                return text;
        }
        return "";
    }

    // Decodes the bytes that were just read. None means the end of the stream.
    private string Decode(int count)
    {
        ReadOnlySpan<byte> fresh = bytes.AsSpan(0, undecided + count);
        Drained = fresh.Length < bytes.Length;
        undecided = 0;
        if (decoder is null)
        {
            if (count > 0 && MayBecomePreamble(fresh))
            {
                undecided = fresh.Length;
                return "";
            }
            fresh = fresh[ReadPreamble(fresh, ref encoding, detectEncoding)..];
            decoder = encoding.GetDecoder();
        }
        return decoder.Decode(fresh, flush: count == 0);
    }

    private bool MayBecomePreamble(ReadOnlySpan<byte> start) =>
        (start.Length < encoding.Preamble.Length && encoding.Preamble.StartsWith(start)) ||
        (detectEncoding && start is [0xFF] or [0xFE]);

    // Gives its length, and the encoding that it shows.
    internal static int ReadPreamble(ReadOnlySpan<byte> start, ref Encoding encoding, bool detectEncoding)
    {
        if (!encoding.Preamble.IsEmpty && start.StartsWith(encoding.Preamble))
            return encoding.Preamble.Length;
        Encoding marked = !detectEncoding ? null : start switch
        {
            [0xEF, 0xBB, 0xBF, ..] => Encoding.UTF8,
            [0xFF, 0xFE, 0, 0, ..] => Encoding.UTF32,
            [0xFF, 0xFE, ..] => Encoding.Unicode,
            [0xFE, 0xFF, ..] => Encoding.BigEndianUnicode,
            [0, 0, 0xFE, 0xFF, ..] => new UTF32Encoding(bigEndian: true, byteOrderMark: true),
            _ => null,
        };
        encoding = marked ?? encoding;
        return marked?.Preamble.Length ?? 0;
    }

    public void DiscardBufferedData()
    {
        window = new TextWindow("", this);
        undecided = 0;
        decoder?.Reset();
    }

    public override int Peek() => window.Peek();
    public override int Read() => window.Read();
    public override int Read(Span<char> buffer) => IsDerived ? base.Read(buffer) : window.Read(buffer);

    public override int Read(char[] buffer, int index, int count) =>
        window.Read(Throw.UnlessInside(buffer, index, count));

    public override string ReadLine() => window.ReadLine();
    public override string ReadToEnd() => window.ReadToEnd();

    public override Task<string> ReadLineAsync() => ReadLineAsync(default).AsTask();

    public override ValueTask<string> ReadLineAsync(CancellationToken cancellationToken)
    {
        if (IsDerived)
            return base.ReadLineAsync(cancellationToken);
        if (!cancellationToken.IsCancellationRequested && EndsLine(window.Ready))
            return new(window.ReadLine());
        return AfterFetching(ReadLine, new LineWatcher(window.Ready).HasSeenEnd, cancellationToken);
    }

    public override Task<string> ReadToEndAsync(CancellationToken cancellationToken) => IsDerived
        ? base.ReadToEndAsync(cancellationToken)
        : AfterFetching(ReadToEnd, _ => false, cancellationToken).AsTask();

    public override Task<int> ReadAsync(char[] buffer, int index, int count)
    {
        Throw.UnlessInside(buffer, index, count);
        return IsDerived ? base.ReadAsync(buffer, index, count) : ReadAsync(buffer.AsMemory(index, count)).AsTask();
    }

    public override ValueTask<int> ReadAsync(Memory<char> buffer, CancellationToken cancellationToken = default)
    {
        if (IsDerived)
            return base.ReadAsync(buffer, cancellationToken);
        int missing = buffer.Length - window.Ready.Length;
        return AfterFetching(() => window.Read(buffer.Span), HasEnough, cancellationToken);

        bool HasEnough(string more)
        {
            missing -= more.Length;
            return missing <= 0 || (Drained && missing < buffer.Length);
        }
    }

    // Fetches text until `suffices` says so or the stream ends. It is shown each new piece, after an empty one.
    private async ValueTask<T> AfterFetching<T>(
        Func<T> read, Func<string, bool> suffices, CancellationToken cancellationToken)
    {
        window.CheckOpen();
        cancellationToken.ThrowIfCancellationRequested();
        var fetched = new StringBuilder();
        try
        {
            string piece = "";
            for (int count = -1; count != 0 && !suffices(piece); fetched.Append(piece))
            {
                count = await stream.ReadAsync(bytes.AsMemory(undecided), cancellationToken).ConfigureAwait(false);
                piece = Decode(count);
            }
        }
        finally
        {
            if (fetched.Length > 0)
                window.Append(fetched.ToString());
        }
        isPrefetched = true;
        T result = read();
        isPrefetched = false;
        return result;
    }

    // A return at the very end may yet be followed by a line feed.
    private static bool EndsLine(ReadOnlySpan<char> text) =>
        text.IndexOfAny('\r', '\n') is >= 0 and int end && (text[end] == '\n' || end + 1 < text.Length);

    protected override void Dispose(bool disposing)
    {
        window.Close();
        if (disposing && !leaveOpen)
            stream.Close();
    }

    private sealed class LineWatcher
    {
        private bool endsInReturn;

        public LineWatcher(ReadOnlySpan<char> ready) => endsInReturn = ready is [.., '\r'];

        public bool HasSeenEnd(string piece)
        {
            if (piece.Length == 0)
                return false;
            bool hasEnded = endsInReturn || EndsLine(piece);
            endsInReturn = piece[^1] == '\r';
            return hasEnded;
        }
    }

    private sealed class NullStreamReader() : StreamReader(Stream.Null, Encoding.Unicode)
    {
        protected override void Dispose(bool disposing) { }
    }
}
