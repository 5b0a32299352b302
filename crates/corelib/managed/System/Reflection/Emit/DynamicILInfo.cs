// The body of a dynamic method as raw bytes, with tokens that are asked for one by one.
using System.Buffers.Binary;
using System.Collections.Generic;

namespace System.Reflection.Emit;

public unsafe class DynamicILInfo : IMethodCode
{
    private const int TwoBytePrefix = 0xFE;

    private byte[] code = [];
    private byte[] exceptions = [];
    private byte[] locals;

    internal DynamicILInfo(DynamicMethod method) => DynamicMethod = method;

    public DynamicMethod DynamicMethod { get; }

    private static RuntimeModuleBuilder Tokens => DynamicMethod.SharedModule;

    private static Dictionary<int, OpCode> OpCodesByValue => field ??= Linq.Enumerable.ToDictionary(
        Array.ConvertAll(typeof(OpCodes).GetFields(), each => (OpCode)each.GetValue(null)),
        opcode => (int)(ushort)opcode.Value);

    public void SetCode(byte[] code, int maxStackSize) => this.code = code?[..] ?? [];
    public void SetCode(byte* code, int codeSize, int maxStackSize) => this.code = Copy(code, codeSize);
    public void SetExceptions(byte[] exceptions) => this.exceptions = exceptions?[..] ?? [];

    public void SetExceptions(byte* exceptions, int exceptionsSize) =>
        this.exceptions = Copy(exceptions, exceptionsSize);

    public void SetLocalSignature(byte[] localSignature) => locals = localSignature?[..];

    public void SetLocalSignature(byte* localSignature, int signatureSize) =>
        locals = Copy(localSignature, signatureSize);

    public int GetTokenFor(string literal) => Tokens.GetStringMetadataToken(literal);

    public int GetTokenFor(byte[] signature) =>
        Tokens.TokenFor(Throw.IfNull(signature)[..], MetadataTable.StandAloneSig);

    public int GetTokenFor(DynamicMethod method) => Tokens.GetMethodMetadataToken(method);
    public int GetTokenFor(RuntimeTypeHandle type) => Tokens.GetTypeMetadataToken(Type.GetTypeFromHandle(type));

    public int GetTokenFor(RuntimeFieldHandle field) =>
        Tokens.GetFieldMetadataToken(FieldInfo.GetFieldFromHandle(field));

    public int GetTokenFor(RuntimeFieldHandle field, RuntimeTypeHandle contextType) => GetTokenFor(field);

    public int GetTokenFor(RuntimeMethodHandle method) =>
        Tokens.TokenFor(MethodBase.GetMethodFromHandle(method), MetadataTable.MemberRef);

    public int GetTokenFor(RuntimeMethodHandle method, RuntimeTypeHandle contextType) => GetTokenFor(method);

    void IMethodCode.WriteTo(ImageWriter image, bool initializesLocals) =>
        image.AddBody(
            RewriteCode(image),
            locals is null or [] ? 0 : AddSignature(image, locals),
            initializesLocals,
            ClauseWords(image));

    private static byte[] Copy(byte* bytes, int size) => new ReadOnlySpan<byte>(bytes, size).ToArray();

    private static int Rewrite(ImageWriter image, int token) =>
        Tokens.ObjectOf(token) is byte[] signature
            ? AddSignature(image, signature)
            : image.TokenOf(Tokens.ObjectOf(token));

    private static int AddSignature(ImageWriter image, byte[] blob) =>
        image.TokenOf(new SignatureDecoder(blob, Tokens).ReadSignature());

    private byte[] RewriteCode(ImageWriter image)
    {
        byte[] bytes = code[..];
        for (int at = 0; at < bytes.Length;)
        {
            int value = bytes[at] == TwoBytePrefix && at + 1 < bytes.Length
                ? bytes[at] << 8 | bytes[at + 1]
                : bytes[at];
            // The verifier will say what is wrong.
            if (!OpCodesByValue.TryGetValue(value, out OpCode opcode))
                break;
            Span<byte> operand = bytes.AsSpan(at + opcode.Size);
            if (opcode.TakesToken)
                BinaryPrimitives.WriteInt32LittleEndian(
                    operand, Rewrite(image, BinaryPrimitives.ReadInt32LittleEndian(operand)));
            at += opcode.Size + SizeOf(opcode.OperandType, operand);
        }
        return bytes;
    }

    private static int SizeOf(OperandType kind, ReadOnlySpan<byte> operand) => kind switch
    {
        OperandType.InlineNone => 0,
        OperandType.ShortInlineBrTarget or OperandType.ShortInlineI or OperandType.ShortInlineVar => 1,
        OperandType.InlineVar => 2,
        OperandType.InlineI8 or OperandType.InlineR => 8,
        OperandType.InlineSwitch => checked(4 + 4 * (int)BinaryPrimitives.ReadUInt32LittleEndian(operand)),
        _ => 4,
    };

    // ECMA-335 II.25.4.5
    private List<int> ClauseWords(ImageWriter image)
    {
        const int HeaderSize = 4;
        const int FatFormat = 0x40;
        var words = new List<int>();
        int[] widths = exceptions is [var flags, ..] && (flags & FatFormat) != 0
            ? [4, 4, 4, 4, 4, 4]
            : [2, 2, 1, 2, 1, 4];
        for (int at = HeaderSize; at + Linq.Enumerable.Sum(widths) <= exceptions.Length;)
        {
            foreach (int width in widths)
            {
                words.Add(
                    width == 4 ? BitConverter.ToInt32(exceptions, at)
                        : width == 2 ? BitConverter.ToUInt16(exceptions, at)
                        : exceptions[at]);
                at += width;
            }
            if (words[^widths.Length] == (int)ExceptionHandlingClauseOptions.Clause)
                words[^1] = Rewrite(image, words[^1]);
        }
        return words;
    }
}

// Reads back a signature whose types go by the tokens of `module`.
internal sealed class SignatureDecoder(byte[] blob, RuntimeModuleBuilder module)
{
    private readonly BlobReader reader = new(blob, Images.LibraryId);

    public Signature ReadSignature()
    {
        var kind = (SignatureKind)reader.ReadByte();
        int count = reader.ReadCompressed();
        var signature = new Signature(kind, kind == SignatureKind.Locals ? null : new SignaturePart(ReadType()), []);
        while (signature.Parts.Count < count)
            signature.Parts.Add(new SignaturePart(ReadType()));
        return signature;
    }

    // Modifiers and pinning mean nothing to the VM, whose objects never move.
    private Type ReadType()
    {
        var code = (BlobCode)reader.ReadByte();
        if (code is BlobCode.OptionalModifier or BlobCode.RequiredModifier)
            reader.ReadCompressed();
        return code switch
        {
            BlobCode.OptionalModifier or BlobCode.RequiredModifier or BlobCode.Pinned => ReadType(),
            BlobCode.Void => typeof(void),
            BlobCode.String => typeof(string),
            BlobCode.Object => typeof(object),
            BlobCode.TypedReference => typeof(TypedReference),
            (BlobCode)PrimitiveKind.IntPtr => typeof(nint),
            (BlobCode)PrimitiveKind.UIntPtr => typeof(nuint),
            BlobCode.Class or BlobCode.ValueType => (Type)module.ObjectOf(reader.ReadCompressed() >> 2),
            BlobCode.Pointer => ReadType().MakePointerType(),
            BlobCode.ByRef => ReadType().MakeByRefType(),
            BlobCode.Vector => ReadType().MakeArrayType(),
            BlobCode.Array => ReadArray(ReadType()),
            BlobCode.GenericInstance =>
                ReadType().MakeGenericType(Array.ConvertAll(new Type[reader.ReadCompressed()], _ => ReadType())),
            >= (BlobCode)PrimitiveKind.Boolean and <= (BlobCode)PrimitiveKind.Double =>
                BlobReader.PrimitiveType((PrimitiveKind)code),
            _ => throw new NotSupportedException($"A signature given to DynamicILInfo has the element type {code}."),
        };
    }

    private Type ReadArray(Type element)
    {
        int rank = reader.ReadCompressed();
        // The sizes, and then the lower bounds.
        for (int lists = 0; lists < 2; lists++)
        {
            for (int left = reader.ReadCompressed(); left > 0; left--)
                reader.ReadCompressed();
        }
        return element.MakeArrayType(rank);
    }
}
