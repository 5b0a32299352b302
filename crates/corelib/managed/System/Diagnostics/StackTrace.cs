// The methods on the call stack.
using System.Reflection;
using System.Runtime.CompilerServices;

namespace System.Diagnostics;

[StackTraceHidden]
public class StackFrame
{
    private readonly MethodBase method;

    public StackFrame() : this(0) { }
    public StackFrame(bool needFileInfo) : this(0) { }
    public StackFrame(int skipFrames, bool needFileInfo) : this(skipFrames) { }
    public StackFrame(int skipFrames) => method = new StackTrace(skipFrames).GetFrame(0)?.method;

    // The upper half of a word of a trace is its method's id.
    internal StackFrame(long word) => method = MethodBase.FromId((nint)(word >>> 32));

    public virtual MethodBase GetMethod() => method;

    // As on .NET when there are no debug symbols.
    public virtual string GetFileName() => null;
    public virtual int GetFileLineNumber() => 0;
}

[StackTraceHidden]
public class StackTrace
{
    private readonly long[] words;

    public StackTrace() : this(0) { }
    public StackTrace(bool fNeedFileInfo) : this(0) { }
    public StackTrace(int skipFrames, bool fNeedFileInfo) : this(skipFrames) { }
    public StackTrace(Exception e, bool fNeedFileInfo) : this(e) { }
    public StackTrace(Exception e) => words = Visible(e.trace ?? []);

    public StackTrace(int skipFrames)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(skipFrames);
        long[] all = Visible(Capture());
        words = all[Math.Min(skipFrames, all.Length)..];
    }

    public virtual int FrameCount => words.Length;

    public virtual StackFrame GetFrame(int index) => (uint)index < (uint)words.Length ? new StackFrame(words[index]) : null;
    public virtual StackFrame[] GetFrames() => Array.ConvertAll(words, word => new StackFrame(word));
    public override string ToString() => Describe(words) + "\n";

    [MethodImpl(MethodImplOptions.InternalCall)] internal static extern string Describe(long[] trace);
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern long[] Capture();
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern long[] Visible(long[] trace);
}
