// Collects the IL of one method. Its tokens are filled in when the image is written, and its branches just before.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System.Reflection.Emit;

internal interface IMethodCode
{
    void WriteTo(ImageWriter image, bool initializesLocals);
}

// `module` knows what the tokens that it gave out stand for.
internal sealed partial class RuntimeILGenerator(RuntimeModuleBuilder module, int size) : ILGenerator, IMethodCode
{
    public const int DefaultSize = 64;
    private const int Unmarked = -1;
    // Locals and arguments below this have instructions of their own.
    private const int NumberedForms = 4;

    private readonly BlobWriter code = new(Math.Max(size, DefaultSize));
    private readonly List<Operand> operands = [];
    private readonly List<Branch> branches = [];
    private readonly List<int> labelOffsets = [];
    private readonly List<SignaturePart> locals = [];

    public override int ILOffset => code.Length;

    public override void Emit(OpCode opcode)
    {
        if (opcode.Size == 2)
            code.Byte(opcode.Value >> 8);
        code.Byte(opcode.Value);
    }

    public override void Emit(OpCode opcode, byte arg)
    {
        Emit(opcode);
        code.Byte(arg);
    }

    public override void Emit(OpCode opcode, short arg)
    {
        Emit(opcode);
        code.Int16(arg);
    }

    public override void Emit(OpCode opcode, int arg)
    {
        if (opcode == OpCodes.Ldc_I4 && arg is >= -1 and <= 8)
            code.Byte(OpCodes.Ldc_I4_0.Value + arg);
        else if (opcode == OpCodes.Ldc_I4 && arg == (sbyte)arg)
            Emit(OpCodes.Ldc_I4_S, (byte)arg);
        else if (opcode == OpCodes.Ldarg || opcode == OpCodes.Ldarga || opcode == OpCodes.Starg)
            EmitVariable(opcode, arg);
        else if (opcode.TakesToken)
            EmitWithToken(opcode, module.ObjectOf(arg));
        else
            EmitWithWord(opcode, arg);
    }

    public override void Emit(OpCode opcode, long arg)
    {
        Emit(opcode);
        code.Int64(arg);
    }

    public override void Emit(OpCode opcode, float arg) => EmitWithWord(opcode, BitConverter.SingleToInt32Bits(arg));
    public override void Emit(OpCode opcode, double arg) => Emit(opcode, BitConverter.DoubleToInt64Bits(arg));
    public override void Emit(OpCode opcode, string str) => EmitWithToken(opcode, Throw.IfNull(str));
    public override void Emit(OpCode opcode, FieldInfo field) => EmitWithToken(opcode, Throw.IfNull(field));
    public override void Emit(OpCode opcode, MethodInfo meth) => EmitWithToken(opcode, Throw.IfNull(meth));
    public override void Emit(OpCode opcode, ConstructorInfo con) => EmitWithToken(opcode, Throw.IfNull(con));

    public override void Emit(OpCode opcode, SignatureHelper signature) =>
        EmitWithToken(opcode, Throw.IfNull(signature).Signature);

    public override void Emit(OpCode opcode, Type cls) =>
        EmitWithToken(
            opcode, Throw.IfNull(cls).IsGenericTypeDefinition && opcode == OpCodes.Ldtoken ? new OpenType(cls) : cls);

    public override void Emit(OpCode opcode, LocalBuilder local)
    {
        if (Throw.IfNull(local) is not Local own || own.Generator != this)
            Throw.Argument("Local passed in does not belong to this ILGenerator.", nameof(local));
        EmitVariable(opcode, local.LocalIndex);
    }

    public override void Emit(OpCode opcode, Label label)
    {
        Emit(opcode);
        int width = opcode.OperandType == OperandType.ShortInlineBrTarget ? 1 : sizeof(int);
        AddBranch(label, width, origin: ILOffset + width);
    }

    public override void Emit(OpCode opcode, Label[] labels)
    {
        EmitWithWord(opcode, Throw.IfNull(labels).Length);
        int origin = ILOffset + labels.Length * sizeof(int);
        foreach (Label label in labels)
            AddBranch(label, sizeof(int), origin);
    }

    public override void EmitCall(OpCode opcode, MethodInfo methodInfo, Type[] optionalParameterTypes)
    {
        if (optionalParameterTypes is null or [])
        {
            Emit(opcode, methodInfo);
            return;
        }
        RequireVarArgs(methodInfo.CallingConvention);
        EmitWithToken(opcode, new VarArgCall(methodInfo, optionalParameterTypes[..]));
    }

    public override void EmitCalli(
        OpCode opcode, CallingConventions callingConvention, Type returnType, Type[] parameterTypes,
        Type[] optionalParameterTypes)
    {
        if (optionalParameterTypes is not null)
            RequireVarArgs(callingConvention);
        Signature signature = Signature.Of(Signature.KindOf(callingConvention, false), returnType, parameterTypes);
        EmitWithToken(OpCodes.Calli, signature.WithExtraArguments(optionalParameterTypes));
    }

    public override void EmitCalli(
        OpCode opcode, CallingConvention unmanagedCallConv, Type returnType, Type[] parameterTypes)
    {
        // The kinds of signature count from `Cdecl` as the conventions do, but start one lower.
        SignatureKind kind = unmanagedCallConv == CallingConvention.Winapi
            ? SignatureKind.Unmanaged
            : (SignatureKind)unmanagedCallConv - 1;
        EmitWithToken(OpCodes.Calli, Signature.Of(kind, returnType, parameterTypes));
    }

    public override Label DefineLabel()
    {
        labelOffsets.Add(Unmarked);
        return CreateLabel(labelOffsets.Count - 1);
    }

    public override void MarkLabel(Label loc)
    {
        if ((uint)loc.Id >= labelOffsets.Count)
            Throw.Argument("Invalid Label.");
        if (labelOffsets[loc.Id] != Unmarked)
            Throw.Argument("Label defined multiple times.");
        labelOffsets[loc.Id] = ILOffset;
    }

    public override LocalBuilder DeclareLocal(Type localType, bool pinned)
    {
        locals.Add(new SignaturePart(Throw.IfNull(localType), isPinned: pinned));
        return new Local(this, locals[^1], locals.Count - 1);
    }

    // Scopes and namespaces matter only to debug symbols, which running code does not have.
    public override void BeginScope() { }
    public override void EndScope() { }
    public override void UsingNamespace(string usingNamespace) => ArgumentException.ThrowIfNullOrEmpty(usingNamespace);

    public void WriteTo(ImageWriter image, bool initializesLocals)
    {
        if (openBlocks.Count > 0)
            Throw.Argument("The IL Generator cannot be used while there are unclosed exceptions.");
        byte[] bytes = code.ToArray();
        foreach (Branch branch in branches)
            Patch(bytes, branch);
        foreach (Operand operand in operands)
            Unsafe.WriteUnaligned(ref bytes[operand.Offset], image.TokenOf(operand.Target));
        int localsToken = locals.Count == 0 ? 0 : image.TokenOf(new Signature(SignatureKind.Locals, null, locals));
        image.AddBody(bytes, localsToken, initializesLocals, ClauseWords(image));
    }

    private static void RequireVarArgs(CallingConventions convention)
    {
        if ((convention & CallingConventions.VarArgs) == 0)
            Throw.InvalidOperation("Calling convention must be VarArgs.");
    }

    private void EmitWithWord(OpCode opcode, int word)
    {
        Emit(opcode);
        code.Int32(word);
    }

    private void EmitWithToken(OpCode opcode, object target)
    {
        EmitWithWord(opcode, 0);
        operands.Add(new Operand(ILOffset - sizeof(int), target));
    }

    // In the shortest form that there is.
    private void EmitVariable(OpCode opcode, int index)
    {
        if (opcode.OperandType == OperandType.InlineVar
            && index is >= 0 and < NumberedForms
            && NumberedForm(opcode) is { } first)
            code.Byte(first + index);
        else if (opcode.OperandType == OperandType.InlineVar && index is >= 0 and <= byte.MaxValue)
            EmitShortVariable(opcode, index);
        else if (opcode.OperandType == OperandType.InlineVar)
            Emit(opcode, (short)index);
        else if (opcode.OperandType == OperandType.InlineNone)
            Emit(opcode);
        else if (index <= byte.MaxValue)
            Emit(opcode, (byte)index);
        else
            Throw.InvalidOperation("Opcodes using a short-form index cannot address a local position over 255.");
    }

    private static int? NumberedForm(OpCode opcode) => opcode == OpCodes.Ldarg ? OpCodes.Ldarg_0.Value
        : opcode == OpCodes.Ldloc ? OpCodes.Ldloc_0.Value
        : opcode == OpCodes.Stloc ? OpCodes.Stloc_0.Value
        : null;

    // The six short forms are in the same order as the long ones.
    private void EmitShortVariable(OpCode opcode, int index)
    {
        code.Byte(OpCodes.Ldarg_S.Value + opcode.Value - OpCodes.Ldarg.Value);
        code.Byte(index);
    }

    private void AddBranch(Label label, int width, int origin)
    {
        branches.Add(new Branch(ILOffset, width, origin, label));
        code.Bytes(new byte[width]);
    }

    private void Patch(byte[] bytes, Branch branch)
    {
        if ((uint)branch.Target.Id >= labelOffsets.Count || labelOffsets[branch.Target.Id] == Unmarked)
            Throw.Argument("Bad label content in ILGenerator.");
        int distance = labelOffsets[branch.Target.Id] - branch.Origin;
        if (branch.Width == sizeof(int))
            Unsafe.WriteUnaligned(ref bytes[branch.Offset], distance);
        else if (distance == (sbyte)distance)
            bytes[branch.Offset] = (byte)distance;
        else
            Throw.NotSupported(
                $"Illegal one-byte branch at position: {branch.Offset}. Requested branch was: {distance}.");
    }

    private sealed class Operand(int offset, object target)
    {
        public readonly int Offset = offset;
        public readonly object Target = target;
    }

    // The distance to its target counts from `Origin`.
    private sealed class Branch(int offset, int width, int origin, Label target)
    {
        public readonly int Offset = offset;
        public readonly int Width = width;
        public readonly int Origin = origin;
        public readonly Label Target = target;
    }

    private sealed class Local(RuntimeILGenerator generator, SignaturePart part, int index) : LocalBuilder
    {
        public RuntimeILGenerator Generator => generator;
        public override Type LocalType => part.Type;
        public override int LocalIndex => index;
        public override bool IsPinned => part.IsPinned;
    }
}
