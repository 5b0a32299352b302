// The methods on a call stack, now or when an exception was thrown.
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace System.Diagnostics;

// The VM's form of a trace is an array of words, innermost first. Each has a method's id over an IL offset.
[StackTraceHidden]
public class StackTrace
{
    public const int METHODS_TO_SKIP = 0;

    // The word that stands where `ExceptionDispatchInfo` threw an exception again.
    internal const long Seam = 0;
    internal const string SeamText = "--- End of stack trace from previous location ---";

    private const MethodImplOptions Native = MethodImplOptions.InternalCall;

    private readonly long[] words;
    private readonly StackFrame[] frames;

    public StackTrace() : this(0, false) { }
    public StackTrace(bool fNeedFileInfo) : this(0, fNeedFileInfo) { }
    public StackTrace(int skipFrames) : this(skipFrames, false) { }
    public StackTrace(int skipFrames, bool fNeedFileInfo) : this(Capture(), skipFrames, fNeedFileInfo) { }
    public StackTrace(Exception e) : this(e, 0, false) { }
    public StackTrace(Exception e, bool fNeedFileInfo) : this(e, 0, fNeedFileInfo) { }
    public StackTrace(Exception e, int skipFrames) : this(e, skipFrames, false) { }

    public StackTrace(Exception e, int skipFrames, bool fNeedFileInfo)
        : this(Throw.IfNull(e).trace ?? [], skipFrames, fNeedFileInfo) { }

    public StackTrace(StackFrame frame) : this([frame]) { }

    public StackTrace(IEnumerable<StackFrame> frames)
    {
        this.frames = [.. Throw.IfNull(frames)];
        words = Array.ConvertAll(this.frames, frame => frame?.Word ?? Seam);
    }

    private StackTrace(long[] trace, int skipFrames, bool needsFiles)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(skipFrames);
        words = trace[IndexOfVisible(trace, skipFrames)..];
        frames = Array.ConvertAll(Array.FindAll(words, IsVisible), word => new StackFrame(word, needsFiles));
    }

    public virtual int FrameCount => frames.Length;

    public virtual StackFrame GetFrame(int index) => (uint)index < (uint)frames.Length ? frames[index] : null;
    public virtual StackFrame[] GetFrames() => (StackFrame[])frames.Clone();
    public override string ToString() => Describe(words) + "\n";

    internal static nint MethodOf(long word) => (nint)(word >>> 32);

    // The word of a frame that is running, or `Seam` if the stack is not that deep.
    internal static long CurrentFrame(int skipFrames)
    {
        long[] trace = Capture();
        int index = IndexOfVisible(trace, skipFrames);
        return index < trace.Length ? trace[index] : Seam;
    }

    // The assembly of the innermost method that is not the library's.
    internal static Assembly CallingProgram()
    {
        foreach (long word in Capture())
        {
            nint image = TypeSystem.TypeRow(TypeSystem.MethodOwner(MethodOf(word), out _), out _);
            if (image != Images.LibraryId)
                return Images.ModuleOf(image).Assembly;
        }
        return Images.Library;
    }

    internal static string Describe(long[] trace)
    {
        string text = "";
        for (int start = 0; start < trace.Length;)
        {
            int end = start;
            while (end < trace.Length && trace[end] != Seam)
                end++;
            string run = DescribeRun(new ReadOnlySpan<long>(trace, start, end - start).ToArray());
            // An awaited exception passes to the awaiting method as if by an ordinary call.
            if (run.Length > 0 && end < trace.Length && !IsAsyncStep(MethodOf(trace[end - 1])))
                run += "\n" + SeamText;
            text += text.Length > 0 && run.Length > 0 ? "\n" + run : run;
            start = end + 1;
        }
        return text;
    }

    // "FILE:LINE", or null.
    [MethodImpl(Native)] internal static extern string Locate(long word);

    private static bool IsVisible(long word) => word != Seam && !IsHidden(MethodOf(word));

    private static int IndexOfVisible(long[] trace, int skipped)
    {
        int index = 0;
        while (index < trace.Length && (!IsVisible(trace[index]) || skipped-- > 0))
            index++;
        return index;
    }

    [MethodImpl(Native)] private static extern long[] Capture();
    [MethodImpl(Native)] private static extern string DescribeRun(long[] trace);
    [MethodImpl(Native)] private static extern bool IsHidden(nint method);
    [MethodImpl(Native)] private static extern bool IsAsyncStep(nint method);
}
