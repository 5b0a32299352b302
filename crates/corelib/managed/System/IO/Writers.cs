// A writer of text to a StringBuilder.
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

    public override void Write(ReadOnlySpan<char> buffer)
    {
        if (Exactly.Is<StringWriter>(this)) Open.Append(buffer);
        else base.Write(buffer);
    }

    public override void Write(char[] buffer, int index, int count) =>
        Open.Append(Throw.UnlessInside(buffer, index, count));
}
