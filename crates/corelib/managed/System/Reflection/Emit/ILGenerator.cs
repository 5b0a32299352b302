// What any implementation of a generator of IL can be told.
using System.Diagnostics.SymbolStore;
using System.IO;
using System.Runtime.InteropServices;

namespace System.Reflection.Emit;

public abstract class ILGenerator
{
    protected ILGenerator() { }

    public abstract int ILOffset { get; }

    public abstract void Emit(OpCode opcode);
    public abstract void Emit(OpCode opcode, byte arg);
    public void Emit(OpCode opcode, sbyte arg) => Emit(opcode, (byte)arg);
    public abstract void Emit(OpCode opcode, short arg);
    public abstract void Emit(OpCode opcode, int arg);
    public abstract void Emit(OpCode opcode, long arg);
    public abstract void Emit(OpCode opcode, float arg);
    public abstract void Emit(OpCode opcode, double arg);
    public abstract void Emit(OpCode opcode, string str);
    public abstract void Emit(OpCode opcode, Type cls);
    public abstract void Emit(OpCode opcode, FieldInfo field);
    public abstract void Emit(OpCode opcode, MethodInfo meth);
    public abstract void Emit(OpCode opcode, ConstructorInfo con);
    public abstract void Emit(OpCode opcode, SignatureHelper signature);
    public abstract void Emit(OpCode opcode, LocalBuilder local);
    public abstract void Emit(OpCode opcode, Label label);
    public abstract void Emit(OpCode opcode, Label[] labels);
    public abstract void EmitCall(OpCode opcode, MethodInfo methodInfo, Type[] optionalParameterTypes);

    public abstract void EmitCalli(
        OpCode opcode, CallingConvention unmanagedCallConv, Type returnType, Type[] parameterTypes);

    public abstract void EmitCalli(
        OpCode opcode, CallingConventions callingConvention, Type returnType, Type[] parameterTypes,
        Type[] optionalParameterTypes);

    public abstract Label BeginExceptionBlock();
    public abstract void BeginExceptFilterBlock();
    public abstract void BeginCatchBlock(Type exceptionType);
    public abstract void BeginFaultBlock();
    public abstract void BeginFinallyBlock();
    public abstract void EndExceptionBlock();

    public abstract Label DefineLabel();
    public abstract void MarkLabel(Label loc);
    public virtual LocalBuilder DeclareLocal(Type localType) => DeclareLocal(localType, false);
    public abstract LocalBuilder DeclareLocal(Type localType, bool pinned);
    public abstract void BeginScope();
    public abstract void EndScope();
    public abstract void UsingNamespace(string usingNamespace);

    public virtual void ThrowException(Type excType)
    {
        if (!typeof(Exception).IsAssignableFrom(Throw.IfNull(excType)))
            Throw.Argument("Does not extend Exception.", nameof(excType));
        Emit(OpCodes.Newobj, excType.GetConstructor([])
            ?? throw new ArgumentException("Was not able to find a default constructor.", nameof(excType)));
        Emit(OpCodes.Throw);
    }

    public virtual void EmitWriteLine(string value)
    {
        Emit(OpCodes.Ldstr, value);
        Emit(OpCodes.Call, typeof(Console).GetMethod(nameof(Console.WriteLine), [typeof(string)]));
    }

    public virtual void EmitWriteLine(LocalBuilder localBuilder)
    {
        Emit(OpCodes.Call, ConsoleOut);
        Emit(OpCodes.Ldloc, localBuilder);
        Emit(OpCodes.Callvirt, WriteLineOf(localBuilder.LocalType));
    }

    public virtual void EmitWriteLine(FieldInfo fld)
    {
        Emit(OpCodes.Call, ConsoleOut);
        if (!Throw.IfNull(fld).IsStatic)
            Emit(OpCodes.Ldarg_0);
        Emit(fld.IsStatic ? OpCodes.Ldsfld : OpCodes.Ldfld, fld);
        Emit(OpCodes.Callvirt, WriteLineOf(fld.FieldType));
    }

    public void MarkSequencePoint(
        ISymbolDocumentWriter document, int startLine, int startColumn, int endLine, int endColumn)
    {
        ArgumentNullException.ThrowIfNull(document);
        ArgumentOutOfRangeException.ThrowIfNegative(startLine);
        ArgumentOutOfRangeException.ThrowIfNegative(startColumn);
        ArgumentOutOfRangeException.ThrowIfLessThan(endLine, startLine);
        ArgumentOutOfRangeException.ThrowIfNegative(endColumn);
        MarkSequencePointCore(document, startLine, startColumn, endLine, endColumn);
    }

    protected static Label CreateLabel(int id) => new(id);

    protected virtual void MarkSequencePointCore(
        ISymbolDocumentWriter document, int startLine, int startColumn, int endLine,
        int endColumn) => throw NoSymbols();

    internal static Exception NoSymbols() => new NotSupportedException("Not a debug ModuleBuilder.");

    private static MethodInfo ConsoleOut => typeof(Console).GetProperty(nameof(Console.Out)).GetMethod;

    private static MethodInfo WriteLineOf(Type type) => type is RuntimeType
        ? typeof(TextWriter).GetMethod(nameof(TextWriter.WriteLine), [type])
        : throw new NotSupportedException("Output streams do not support TypeBuilders.");
}

public abstract class LocalBuilder : LocalVariableInfo
{
    protected LocalBuilder() { }

    public void SetLocalSymInfo(string name) => SetLocalSymInfoCore(Throw.IfNull(name));

    protected virtual void SetLocalSymInfoCore(string name) => throw ILGenerator.NoSymbols();
}
