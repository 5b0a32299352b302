// The signature of a method, a property, a field or a list of locals, and its encoding (ECMA-335 II.23.2).
using System.Collections.Generic;

namespace System.Reflection.Emit;

// The first byte of a signature. Kinds 1 to 4 are unmanaged conventions.
[Flags]
internal enum SignatureKind
{
    Default = 0, VarArg = 5, Field = 6, Locals = 7, Property = 8, Unmanaged = 9, Instantiation = 10,
    Generic = 0x10, HasThis = 0x20, ExplicitThis = 0x40,
}

// A type with what a signature can add to it.
internal sealed class SignaturePart(Type type, Type[] required = null, Type[] optional = null, bool isPinned = false)
{
    public readonly Type Type = type ?? typeof(void);
    public readonly Type[] Required = required?[..] ?? [];
    public readonly Type[] Optional = optional?[..] ?? [];
    public readonly bool IsPinned = isPinned;

    public static List<SignaturePart> ListOf(Type[] types, Type[][] required = null, Type[][] optional = null)
    {
        var parts = new List<SignaturePart>();
        for (int i = 0; i < types?.Length; i++)
            parts.Add(new SignaturePart(Throw.IfNull(types[i], "parameterTypes"), required?[i], optional?[i]));
        return parts;
    }
}

internal sealed class Signature(SignatureKind kind, SignaturePart result, List<SignaturePart> parts)
{
    public SignatureKind Kind = kind;
    // Null for a field, whose type is its one part, and for lists of types.
    public SignaturePart Result = result;
    public List<SignaturePart> Parts = parts;
    public int GenericArity;
    // How many parts come before the extra arguments of a vararg call, if there are any.
    public int? Sentinel;

    public Type[] PartTypes => Parts.ConvertAll(part => part.Type).ToArray();

    public static SignatureKind KindOf(CallingConventions convention, bool hasThis) =>
        ((convention & CallingConventions.Any) == CallingConventions.VarArgs ? SignatureKind.VarArg : 0)
        | (SignatureKind)(convention & (CallingConventions.HasThis | CallingConventions.ExplicitThis))
        | (hasThis ? SignatureKind.HasThis : 0);

    public static Signature Of(SignatureKind kind, Type result, Type[] parameters) =>
        new(kind, new SignaturePart(result), SignaturePart.ListOf(parameters));

    public Signature WithExtraArguments(Type[] types) => types is null or []
        ? this
        : new(
            Kind,
            Result,
            [.. Parts, .. SignaturePart.ListOf(types)])
        { GenericArity = GenericArity, Sentinel = Parts.Count };
}

// `tokenOf` gives the token of a type that has a name.
internal sealed class SignatureEncoder(Func<Type, int> tokenOf)
{
    private readonly BlobWriter blob = new();

    public static byte[] Encode(Signature signature, Func<Type, int> tokenOf)
    {
        var encoder = new SignatureEncoder(tokenOf);
        encoder.Write(signature);
        return encoder.blob.ToArray();
    }

    public static byte[] Encode(Type type, Func<Type, int> tokenOf)
    {
        var encoder = new SignatureEncoder(tokenOf);
        encoder.Write(type);
        return encoder.blob.ToArray();
    }

    private void Write(Signature signature)
    {
        blob.Byte((int)(signature.Kind | (signature.GenericArity > 0 ? SignatureKind.Generic : 0)));
        if (signature.GenericArity > 0)
            blob.Compressed(signature.GenericArity);
        if (signature.Kind != SignatureKind.Field)
            blob.Compressed(signature.Parts.Count);
        if (signature.Result is not null)
            Write(signature.Result);
        for (int i = 0; i < signature.Parts.Count; i++)
        {
            if (i == signature.Sentinel)
                blob.Code(BlobCode.Sentinel);
            Write(signature.Parts[i]);
        }
    }

    private void Write(SignaturePart part)
    {
        foreach (Type modifier in part.Optional)
            WriteNamed(BlobCode.OptionalModifier, modifier);
        foreach (Type modifier in part.Required)
            WriteNamed(BlobCode.RequiredModifier, modifier);
        if (part.IsPinned)
            blob.Code(BlobCode.Pinned);
        Write(part.Type);
    }

    private void Write(Type type)
    {
        if (type is not (RuntimeType or UnfinishedType))
            type = type.UnderlyingSystemType;
        if (type.IsGenericParameter)
        {
            blob.Code(type.IsGenericMethodParameter ? BlobCode.MethodParameter : BlobCode.TypeParameter);
            blob.Compressed(type.GenericParameterPosition);
        }
        else if (type.HasElementType)
        {
            WriteCompound(type);
        }
        else if (type.IsFunctionPointer)
        {
            blob.Code(BlobCode.FunctionPointer);
            Write(
                Signature.Of(
                    SignatureKind.Default,
                    type.GetFunctionPointerReturnType(),
                    type.GetFunctionPointerParameterTypes()));
        }
        else if (type.IsGenericType)
        {
            WriteInstantiation(type);
        }
        else if (ShortCode(type) is { } code)
        {
            blob.Code(code);
        }
        else
        {
            WriteNamed(type.IsValueType ? BlobCode.ValueType : BlobCode.Class, type);
        }
    }

    private void WriteCompound(Type type)
    {
        blob.Code(
            type.IsByRef ? BlobCode.ByRef
                : type.IsPointer ? BlobCode.Pointer
                : type.IsSZArray ? BlobCode.Vector
                : BlobCode.Array);
        Write(type.GetElementType());
        if (!type.IsArray || type.IsSZArray)
            return;
        blob.Compressed(type.GetArrayRank());
        // No sizes, and no lower bounds.
        blob.Compressed(0);
        blob.Compressed(0);
    }

    // A generic definition stands for its instantiation over its own parameters.
    private void WriteInstantiation(Type type)
    {
        Type[] arguments = type.GetGenericArguments();
        blob.Code(BlobCode.GenericInstance);
        WriteNamed(type.IsValueType ? BlobCode.ValueType : BlobCode.Class, type.GetGenericTypeDefinition());
        blob.Compressed(arguments.Length);
        foreach (Type argument in arguments)
            Write(argument);
    }

    // II.23.2.8
    private void WriteNamed(BlobCode code, Type type)
    {
        int token = tokenOf(type);
        int tag = MetadataRow.TableOf(token) switch { MetadataTable.TypeDef => 0, MetadataTable.TypeRef => 1, _ => 2 };
        blob.Code(code);
        blob.Compressed(MetadataRow.NumberOf(token) << 2 | tag);
    }

    private static BlobCode? ShortCode(Type type) => type switch
    {
        RuntimeType { IsEnum: false, Primitive: not PrimitiveKind.None and var kind } => (BlobCode)kind,
        _ when type == typeof(void) => BlobCode.Void,
        _ when type == typeof(string) => BlobCode.String,
        _ when type == typeof(object) => BlobCode.Object,
        _ when type == typeof(TypedReference) => BlobCode.TypedReference,
        _ => null,
    };
}
