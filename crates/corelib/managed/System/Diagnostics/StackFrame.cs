// One method on a call stack, and the place that it has reached.
using System.Reflection;

namespace System.Diagnostics;

[StackTraceHidden]
public class StackFrame
{
    public const int OFFSET_UNKNOWN = -1;

    internal readonly long Word;
    private readonly string file;
    private readonly int line;
    private readonly int column;

    public StackFrame() : this(0, false) { }
    public StackFrame(bool needFileInfo) : this(0, needFileInfo) { }
    public StackFrame(int skipFrames) : this(skipFrames, false) { }
    public StackFrame(int skipFrames, bool needFileInfo) : this(StackTrace.CurrentFrame(skipFrames), needFileInfo) { }
    public StackFrame(string fileName, int lineNumber) : this(fileName, lineNumber, 0) { }

    public StackFrame(string fileName, int lineNumber, int colNumber) : this()
    {
        file = fileName;
        line = lineNumber;
        column = colNumber;
    }

    internal StackFrame(long word, bool needsFile)
    {
        Word = word;
        if (!needsFile || StackTrace.Locate(word) is not { } place)
            return;
        int colon = place.LastIndexOf(':');
        file = place[..colon];
        line = int.Parse(place.AsSpan(colon + 1), Globalization.CultureInfo.InvariantCulture);
    }

    public virtual MethodBase GetMethod() => LoadedMethod.FromId(StackTrace.MethodOf(Word))?.Info;
    public virtual int GetILOffset() => Word == StackTrace.Seam ? OFFSET_UNKNOWN : (int)Word;
    public virtual int GetNativeOffset() => OFFSET_UNKNOWN;
    public virtual string GetFileName() => file;
    public virtual int GetFileLineNumber() => line;
    public virtual int GetFileColumnNumber() => column;

    public override string ToString() => GetMethod() is { } method
        ? $"{method.Name} at offset {GetILOffset()} in file:line:column "
            + $"{file ?? "<filename unknown>"}:{line}:{column}\n"
        : "<null>\n";
}

public static class StackFrameExtensions
{
    public static bool HasMethod(this StackFrame stackFrame) => stackFrame.GetMethod() is not null;
    public static bool HasILOffset(this StackFrame stackFrame) => stackFrame.GetILOffset() != StackFrame.OFFSET_UNKNOWN;
    public static bool HasSource(this StackFrame stackFrame) => stackFrame.GetFileName() is not null;
    public static bool HasNativeImage(this StackFrame stackFrame) => false;
    public static nint GetNativeIP(this StackFrame stackFrame) => 0;
    public static nint GetNativeImageBase(this StackFrame stackFrame) => 0;
}

public sealed class DiagnosticMethodInfo
{
    private readonly MethodBase method;

    private DiagnosticMethodInfo(MethodBase method) => this.method = method;

    public string Name => method.Name;
    public string DeclaringAssemblyName => method.Module.Assembly.FullName;

    public string DeclaringTypeName => method.DeclaringType is { IsConstructedGenericType: true } generic
        ? generic.GetGenericTypeDefinition().FullName
        : method.DeclaringType?.FullName;

    public static DiagnosticMethodInfo Create(Delegate @delegate) => new(Throw.IfNull(@delegate).Method);

    public static DiagnosticMethodInfo Create(StackFrame frame) =>
        Throw.IfNull(frame).GetMethod() is { } found ? new(found) : null;
}
