// A writer that passes its text on to several others. The first of them decides how values are formatted.
using System.Text;
using System.Threading.Tasks;

namespace System.IO;

internal sealed class BroadcastingTextWriter(TextWriter[] targets) : TextWriter
{
    private readonly TextWriter[] writers = Array.ConvertAll(targets, writer => Throw.IfNull(writer, "writers"));

    public override Encoding Encoding => writers[0].Encoding;
    public override IFormatProvider FormatProvider => writers[0].FormatProvider;

    public override string NewLine
    {
        set
        {
            base.NewLine = value;
            Each(writer => writer.NewLine = value);
        }
    }

    public override void Write(char value) => Each(writer => writer.Write(value));
    public override void Write(string value) => Each(writer => writer.Write(value));

    public override void Write(char[] buffer, int index, int count) =>
        Each(writer => writer.Write(buffer, index, count));

    public override void WriteLine() => Each(writer => writer.WriteLine());
    public override void WriteLine(string value) => Each(writer => writer.WriteLine(value));
    public override void Flush() => Each(writer => writer.Flush());
    protected override void Dispose(bool disposing) => Each(writer => writer.Dispose());

    public override Task WriteAsync(char value) => EachAsync(writer => writer.WriteAsync(value));
    public override Task WriteAsync(string value) => EachAsync(writer => writer.WriteAsync(value));
    public override Task WriteLineAsync() => EachAsync(writer => writer.WriteLineAsync());
    public override Task WriteLineAsync(string value) => EachAsync(writer => writer.WriteLineAsync(value));
    public override Task FlushAsync() => EachAsync(writer => writer.FlushAsync());
    public override ValueTask DisposeAsync() => new(EachAsync(writer => writer.DisposeAsync().AsTask()));

    public override Task WriteAsync(char[] buffer, int index, int count) =>
        EachAsync(writer => writer.WriteAsync(buffer, index, count));

    private void Each(Action<TextWriter> work) => Array.ForEach(writers, work);

    private async Task EachAsync(Func<TextWriter, Task> work)
    {
        foreach (TextWriter writer in writers)
            await work(writer).ConfigureAwait(false);
    }
}
