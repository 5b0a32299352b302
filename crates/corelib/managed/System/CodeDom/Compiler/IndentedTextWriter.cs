// A writer that indents each line it starts.
using System.IO;
using System.Text;
using System.Threading.Tasks;

namespace System.CodeDom.Compiler;

public class IndentedTextWriter(TextWriter writer, string tabString) : TextWriter
{
    public const string DefaultTabString = "    ";

    private readonly TextWriter writer = Throw.IfNull(writer);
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

    public override void Write(string s)
    {
        OutputTabs();
        writer.Write(s);
    }

    public override void WriteLine(string s)
    {
        Write(s);
        WriteLine();
    }

    public override void WriteLine()
    {
        OutputTabs();
        writer.WriteLine();
        atLineStart = true;
    }

    public void WriteLineNoTabs(string s) => writer.WriteLine(s);
    public Task WriteLineNoTabsAsync(string s) => writer.WriteLineAsync(s);
    public override void Flush() => writer.Flush();
    public override void Close() => writer.Close();

    protected virtual void OutputTabs()
    {
        for (int level = 0; atLineStart && level < Indent; level++) writer.Write(tabString);
        atLineStart = false;
    }

    protected virtual Task OutputTabsAsync()
    {
        OutputTabs();
        return Task.CompletedTask;
    }
}
