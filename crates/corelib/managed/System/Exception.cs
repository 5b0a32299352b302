// The base of all exceptions, and the text that describes one.
using System.Collections;
using System.Reflection;

namespace System;

[Serializable]
public partial class Exception
{
    // Written by the VM at each throw, so it stays the first field.
    internal long[] trace;
    internal readonly string message;
    private readonly Exception inner;
    private IDictionary data;
    // The frames that it passed through in another process, as text.
    internal string remoteTrace;

    public Exception() { }
    public Exception(string message) => this.message = message;

    public Exception(string message, Exception innerException)
    {
        this.message = message;
        inner = innerException;
    }

    // In .NET's order, which serializers and loggers show.
    public MethodBase TargetSite => new Diagnostics.StackTrace(this).GetFrame(0)?.GetMethod();
    public virtual string Message => message ?? "Exception of type '" + GetType().ToString() + "' was thrown.";
    public virtual IDictionary Data => data ??= new Collections.Specialized.ListDictionary();
    public Exception InnerException => inner;
    public virtual string HelpLink { get; set; }

    public virtual string Source
    {
        get => field ?? TargetSite?.Module.Assembly.GetName().Name;
        set;
    }

    public int HResult { get; set; } = unchecked((int)0x80131500);
    public virtual string StackTrace => trace == null ? remoteTrace : remoteTrace + Diagnostics.StackTrace.Describe(trace);

    public virtual Exception GetBaseException()
    {
        Exception innermost = this;
        while (innermost.inner != null) innermost = innermost.inner;
        return innermost;
    }

    public new Type GetType() => base.GetType();

    public override string ToString()
    {
        string text = GetType().ToString();
        if (Message is { Length: > 0 } description) text += ": " + description;
        if (inner != null) text += "\n ---> " + inner.ToString() + "\n   --- End of inner exception stack trace ---";
        return StackTrace is { } frames ? text + "\n" + frames : text;
    }
}
