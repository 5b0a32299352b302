// Where `Debug` and `Trace` write.
using System.Collections.Generic;
using System.IO;

namespace System.Diagnostics;

public abstract class TraceListener : MarshalByRefObject, IDisposable
{
    public virtual string Name { get; set; } = "";
    protected bool NeedIndent { get; set; } = true;

    public abstract void Write(string message);
    public abstract void WriteLine(string message);
    public virtual void Write(object o) => Write(o?.ToString());
    public virtual void WriteLine(object o) => WriteLine(o?.ToString());
    public virtual void Write(object o, string category) => Write(o?.ToString(), category);
    public virtual void WriteLine(object o, string category) => WriteLine(o?.ToString(), category);
    public virtual void Write(string message, string category) => Write(Debug.Labelled(message, category));
    public virtual void WriteLine(string message, string category) => WriteLine(Debug.Labelled(message, category));
    public virtual void Fail(string message) => Fail(message, null);
    public virtual void Fail(string message, string detailMessage) => WriteLine(("Fail: " + message + " " + detailMessage).TrimEnd());
    public virtual void Flush() { }
    public virtual void Close() { }
    public void Dispose() => Close();

    protected virtual void WriteIndent()
    {
        NeedIndent = false;
        Write(new string(' ', Debug.IndentSize * Debug.IndentLevel));
    }
}

public class DefaultTraceListener : TraceListener
{
    public DefaultTraceListener() => Name = "Default";

    public override void Write(string message) => DebugProvider.WriteCore(message);
    public override void WriteLine(string message) => Write(message + Environment.NewLine);

    public override void Fail(string message, string detailMessage) =>
        DebugProvider.FailCore(null, message, detailMessage, "Assertion failed.");
}

public class TextWriterTraceListener(TextWriter writer) : TraceListener
{
    public TextWriterTraceListener(Stream stream) : this(new StreamWriter(stream)) { }

    public TextWriter Writer { get; set; } = writer;

    public override void Write(string message)
    {
        if (NeedIndent) WriteIndent();
        Writer.Write(message);
    }

    public override void WriteLine(string message)
    {
        Write(message + Writer.NewLine);
        NeedIndent = true;
    }

    public override void Flush() => Writer.Flush();
    public override void Close() => Flush();
}

public class ConsoleTraceListener(bool useErrorStream) : TextWriterTraceListener(useErrorStream ? Console.Error : Console.Out)
{
    public ConsoleTraceListener() : this(false) { }
}

public class TraceListenerCollection
{
    private readonly List<TraceListener> Items = [];

    internal TraceListenerCollection() { }

    public int Count => Items.Count;

    public int Add(TraceListener listener) => ((Collections.IList)Items).Add(listener);
    public void Remove(TraceListener listener) => Items.Remove(listener);
    public void Clear() => Items.Clear();
    public Collections.IEnumerator GetEnumerator() => Items.ToArray().GetEnumerator();
}
