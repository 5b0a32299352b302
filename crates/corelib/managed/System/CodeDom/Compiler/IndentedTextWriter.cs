// A writer that indents each line it starts.
using System.IO;
using System.Text;

namespace System.CodeDom.Compiler;

public class IndentedTextWriter(TextWriter writer, string tabString) : TextWriter
{
    public const string DefaultTabString = "    ";

    private bool atLineStart = true;

    public IndentedTextWriter(TextWriter writer) : this(writer, DefaultTabString) { }

    public override Encoding Encoding => writer.Encoding;
    public override string NewLine { get => writer.NewLine; set => writer.NewLine = value; }
    public TextWriter InnerWriter => writer;
    public int Indent { get; set => field = Math.Max(value, 0); }

    public override void Write(char value)
    {
        OutputTabs();
        writer.Write(value);
    }

    public override void WriteLine()
    {
        OutputTabs();
        writer.WriteLine();
        atLineStart = true;
    }

    public void WriteLineNoTabs(string s) => writer.WriteLine(s);
    public override void Flush() => writer.Flush();
    public override void Close() => writer.Close();

    protected virtual void OutputTabs()
    {
        for (int level = 0; atLineStart && level < Indent; level++) writer.Write(tabString);
        atLineStart = false;
    }
}
