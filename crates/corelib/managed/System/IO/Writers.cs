// Writers of text to a StringBuilder and to a stream.
using System.Text;

namespace System.IO;

public class StringWriter(StringBuilder sb, IFormatProvider formatProvider) : TextWriter(formatProvider)
{
    private readonly StringBuilder builder = Throw.IfNull(sb);
    private bool closed;

    public StringWriter() : this(new StringBuilder(), null) { }
    public StringWriter(IFormatProvider formatProvider) : this(new StringBuilder(), formatProvider) { }
    public StringWriter(StringBuilder sb) : this(sb, null) { }

    private StringBuilder Open =>
        closed ? throw new ObjectDisposedException(null, "Cannot write to a closed TextWriter.") : builder;

    public override Encoding Encoding => new UnicodeEncoding(false, false);
    public virtual StringBuilder GetStringBuilder() => builder;
    public override string ToString() => builder.ToString();
    protected override void Dispose(bool disposing) => closed = true;

    public override void Write(char value) => Open.Append(value);
    public override void Write(string value) => Open.Append(value);
    public override void Write(ReadOnlySpan<char> buffer) => Open.Append(buffer);

    public override void Write(char[] buffer, int index, int count) =>
        Open.Append(Throw.UnlessInside(buffer, index, count));
}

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

    public StreamWriter(Stream stream) : this(stream, null, -1, false) { }
    public StreamWriter(Stream stream, Encoding encoding) : this(stream, encoding, -1, false) { }

    public StreamWriter(
        Stream stream, Encoding encoding, int bufferSize) : this(stream, encoding, bufferSize, false) { }

    public StreamWriter(Stream stream, Encoding encoding = null, int bufferSize = -1, bool leaveOpen = false)
    {
        if (!Throw.IfNull(stream).CanWrite) Throw.Argument("Stream was not writable.");
        if (bufferSize != -1) ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
        this.stream = stream;
        this.encoding = encoding ?? Encoding.Default;
        this.leaveOpen = leaveOpen;
        threshold = this.bufferSize = bufferSize == -1 ? DefaultBufferSize : bufferSize;
        encoder = this.encoding.GetEncoder();
        preambleDue = !stream.CanSeek || stream.Position == 0;
    }

    public virtual Stream BaseStream => stream;
    public override Encoding Encoding => encoding;

    public virtual bool AutoFlush
    {
        get => autoFlush;
        set
        {
            autoFlush = value;
            threshold = value || closed ? 0 : bufferSize;
            if (value) PassOn(flush: false);
        }
    }

    public override void Write(char value) => Wrote(pending.Append(value));
    public override void Write(string value) => Wrote(pending.Append(value));
    public override void Write(ReadOnlySpan<char> buffer) => Wrote(pending.Append(buffer));
    public override void Write(char[] buffer, int index, int count) => Write(Throw.UnlessInside(buffer, index, count));

    public override void WriteLine() =>
        Wrote(CoreNewLine is [char only] ? pending.Append(only) : pending.Append(CoreNewLine));

    private void Wrote(StringBuilder text)
    {
        if (text.Length >= threshold) PassOn(flush: false);
    }

    public override void Flush() => PassOn(flush: true);

    private void PassOn(bool flush)
    {
        if (closed) throw new ObjectDisposedException(GetType().Name, "Cannot write to a closed TextWriter.");
        byte[] bytes = encoder.Encode(pending.Written, flush);
        pending.Clear();
        if (preambleDue && encoding.GetPreamble() is [_, ..] preamble) stream.Write(preamble, 0, preamble.Length);
        preambleDue = false;
        if (bytes.Length > 0) stream.Write(bytes, 0, bytes.Length);
        if (flush || autoFlush) stream.Flush();
    }

    protected override void Dispose(bool disposing)
    {
        if (closed || !disposing) return;
        try
        {
            PassOn(flush: true);
        }
        finally
        {
            (closed, threshold) = (!leaveOpen, 0);
            if (!leaveOpen) stream.Close();
        }
    }
}
