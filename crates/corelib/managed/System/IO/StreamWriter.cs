// A writer of text to a stream. Text collects in a builder, and is encoded when there is enough or at a flush.
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

public class StreamWriter : TextWriter
{
    private const int DefaultBufferSize = 1024;

    private readonly Stream stream;
    private readonly Encoding encoding;
    private readonly Encoder encoder;
    private readonly StringBuilder pending = new();
    private readonly int bufferSize;
    private readonly bool leaveOpen;
    private bool autoFlush, preambleDue, closed;

    // Text is passed on once this much is pending: 0 while every write needs attention.
    private int threshold;

    public static new readonly StreamWriter Null = new(Stream.Null, Encoding.Default, -1, leaveOpen: true);

    public StreamWriter(Stream stream) : this(stream, null, -1, false) { }
    public StreamWriter(Stream stream, Encoding encoding) : this(stream, encoding, -1, false) { }

    public StreamWriter(Stream stream, Encoding encoding, int bufferSize)
        : this(stream, encoding, bufferSize, false) { }

    public StreamWriter(Stream stream, Encoding encoding = null, int bufferSize = -1, bool leaveOpen = false)
    {
        if (!Throw.IfNull(stream).CanWrite)
            Throw.Argument("Stream was not writable.");
        if (bufferSize != -1)
            ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
        this.stream = stream;
        this.encoding = encoding ?? DefaultEncoding;
        this.leaveOpen = leaveOpen;
        this.bufferSize = bufferSize == -1 ? DefaultBufferSize : bufferSize;
        threshold = this.bufferSize;
        encoder = this.encoding.GetEncoder();
        preambleDue = !stream.CanSeek || stream.Position == 0;
    }

    public StreamWriter(string path) : this(path, false) { }
    public StreamWriter(string path, bool append) : this(path, append, null) { }
    public StreamWriter(string path, bool append, Encoding encoding) : this(path, append, encoding, -1) { }
    public StreamWriter(string path, FileStreamOptions options) : this(path, null, options) { }

    public StreamWriter(string path, bool append, Encoding encoding, int bufferSize)
        : this(OpenToWrite(path, append), encoding, bufferSize) { }

    public StreamWriter(string path, Encoding encoding, FileStreamOptions options)
        : this(OpenToWrite(path, options), encoding) { }

    public virtual Stream BaseStream => stream;
    public override Encoding Encoding => encoding;

    public virtual bool AutoFlush
    {
        get => autoFlush;
        set
        {
            autoFlush = value;
            threshold = value || closed ? 0 : bufferSize;
            if (value)
                PassOn(flush: false);
        }
    }

    // It refuses half a surrogate pair.
    internal static Encoding DefaultEncoding => field ??= new UTF8Encoding(false, throwOnInvalidBytes: true);

    // A subclass that overrides the members which take strings and arrays sees the other writes too.
    private bool IsDerived => !Exactly.Is<StreamWriter>(this);

    private static FileStream OpenToWrite(string path, bool append) =>
        new(path, append ? FileMode.Append : FileMode.Create, FileAccess.Write);

    private static FileStream OpenToWrite(string path, FileStreamOptions options) =>
        (Throw.IfNull(options).Access & FileAccess.Write) != 0
            ? new FileStream(path, options)
            : throw new ArgumentException("Stream was not writable.", nameof(options));

    public override void Write(char value) => Wrote(pending.Append(value));
    public override void Write(string value) => Wrote(pending.Append(value));
    public override void Write(char[] buffer) => Wrote(pending.Append(buffer));
    public override void WriteLine(string value) => Wrote(EndLine(pending.Append(value)));

    public override void Write(char[] buffer, int index, int count) =>
        Wrote(pending.Append(Throw.UnlessInside(buffer, index, count)));

    public override void Write(ReadOnlySpan<char> buffer)
    {
        if (IsDerived)
            base.Write(buffer);
        else
            Wrote(pending.Append(buffer));
    }

    public override void WriteLine(ReadOnlySpan<char> buffer)
    {
        if (IsDerived)
            base.WriteLine(buffer);
        else
            Wrote(EndLine(pending.Append(buffer)));
    }

    public override void Flush() => PassOn(flush: true);

    public override Task WriteAsync(char value) =>
        IsDerived ? base.WriteAsync(value) : WroteAsync(pending.Append(value));

    public override Task WriteAsync(string value) => IsDerived ? base.WriteAsync(value) : WriteAsync(value.AsMemory());

    public override Task WriteAsync(char[] buffer, int index, int count) => IsDerived
        ? base.WriteAsync(buffer, index, count)
        : WroteAsync(pending.Append(Throw.UnlessInside(buffer, index, count)));

    public override Task WriteAsync(ReadOnlyMemory<char> buffer, CancellationToken cancellationToken = default) =>
        IsDerived || cancellationToken.IsCancellationRequested
            ? base.WriteAsync(buffer, cancellationToken)
            : WroteAsync(pending.Append(buffer.Span), cancellationToken);

    public override Task WriteLineAsync(char value) =>
        IsDerived ? base.WriteLineAsync(value) : WroteAsync(EndLine(pending.Append(value)));

    public override Task WriteLineAsync(string value) =>
        IsDerived ? base.WriteLineAsync(value) : WriteLineAsync(value.AsMemory());

    public override Task WriteLineAsync(char[] buffer, int index, int count) => IsDerived
        ? base.WriteLineAsync(buffer, index, count)
        : WroteAsync(EndLine(pending.Append(Throw.UnlessInside(buffer, index, count))));

    public override Task WriteLineAsync(ReadOnlyMemory<char> buffer, CancellationToken cancellationToken = default) =>
        IsDerived || cancellationToken.IsCancellationRequested
            ? base.WriteLineAsync(buffer, cancellationToken)
            : WroteAsync(EndLine(pending.Append(buffer.Span)), cancellationToken);

    public override Task FlushAsync() => IsDerived ? base.FlushAsync() : PassOnAsync(flush: true, default);

    public override Task FlushAsync(CancellationToken cancellationToken) =>
        IsDerived || cancellationToken.IsCancellationRequested
            ? base.FlushAsync(cancellationToken)
            : PassOnAsync(flush: true, cancellationToken);

    private StringBuilder EndLine(StringBuilder text) =>
        CoreNewLine is [char only] ? text.Append(only) : text.Append(CoreNewLine);

    private void Wrote(StringBuilder text)
    {
        if (text.Length >= threshold)
            PassOn(flush: false);
    }

    private Task WroteAsync(StringBuilder text, CancellationToken cancellationToken = default) =>
        text.Length >= threshold ? PassOnAsync(flush: false, cancellationToken) : Task.CompletedTask;

    private byte[] TakeBytes(bool flush)
    {
        if (closed)
            throw new ObjectDisposedException(GetType().Name, "Cannot write to a closed TextWriter.");
        byte[] bytes = encoder.Encode(pending.Written, flush);
        pending.Clear();
        if (preambleDue && encoding.Preamble is [_, ..] preamble)
            bytes = [.. preamble, .. bytes];
        preambleDue = false;
        return bytes;
    }

    private void PassOn(bool flush)
    {
        if (TakeBytes(flush) is [_, ..] bytes)
            stream.Write(bytes, 0, bytes.Length);
        if (flush || autoFlush)
            stream.Flush();
    }

    private async Task PassOnAsync(bool flush, CancellationToken cancellationToken)
    {
        if (TakeBytes(flush) is [_, ..] bytes)
            await stream.WriteAsync(bytes, cancellationToken).ConfigureAwait(false);
        if (flush || autoFlush)
            await stream.FlushAsync(cancellationToken).ConfigureAwait(false);
    }

    protected override void Dispose(bool disposing)
    {
        if (closed || !disposing)
            return;
        try
        {
            PassOn(flush: true);
        }
        finally
        {
            CloseStream();
        }
    }

    public override async ValueTask DisposeAsync()
    {
        if (IsDerived || closed)
        {
            Dispose();
            return;
        }
        try
        {
            await PassOnAsync(flush: true, default).ConfigureAwait(false);
        }
        finally
        {
            CloseStream();
        }
    }

    private void CloseStream()
    {
        if (leaveOpen)
            return;
        closed = true;
        threshold = 0;
        stream.Close();
    }
}
