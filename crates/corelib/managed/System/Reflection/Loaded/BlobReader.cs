// Decodes constants and the arguments of custom attributes (ECMA-335 II.23.3).
using System.Runtime.InteropServices;
using System.Text;

namespace System.Reflection;

// The bytes that signatures and attributes are made of, beyond those of `PrimitiveKind` (II.23.1.16).
internal enum BlobCode : byte
{
    Void = 0x01, String = 0x0E, Pointer, ByRef, ValueType, Class, TypeParameter, Array, GenericInstance, TypedReference,
    FunctionPointer = 0x1B, Object, Vector, MethodParameter, RequiredModifier, OptionalModifier, Sentinel = 0x41,
    Pinned = 0x45, Type = 0x50, Boxed, NamedField = 0x53, NamedProperty, Enum, NullString = 0xFF,
}

// Names of types are looked for from `image`.
internal sealed class BlobReader(byte[] bytes, nint image)
{
    public const int Prolog = 1;

    private int position;

    public bool IsAtEnd => position >= bytes.Length;

    public static bool TryReadConstant(MetadataRow owner, out object value)
    {
        MetadataRow row = owner.Child(MetadataTable.Constant);
        value = null;
        if (row.IsNull)
            return false;
        byte[] bytes = row.Bytes(Column.ConstantValue);
        var code = (BlobCode)row.Value(Column.ConstantType);
        if (code == BlobCode.String)
            value = new string(MemoryMarshal.Cast<byte, char>(new ReadOnlySpan<byte>(bytes)));
        else if (code != BlobCode.Class)
            value = new BlobReader(bytes, row.Image).ReadPrimitive(PrimitiveType((PrimitiveKind)code));
        return true;
    }

    public byte ReadByte() => Take(1)[0];
    public int ReadUInt16() => ReadByte() | ReadByte() << 8;

    // II.23.2
    public int ReadCompressed()
    {
        int first = ReadByte();
        if (first < 0x80)
            return first;
        return first < 0xC0
            ? (first & 0x3F) << 8 | ReadByte()
            : (first & 0x1F) << 24 | ReadByte() << 16 | ReadByte() << 8 | ReadByte();
    }

    public string ReadString()
    {
        if ((BlobCode)ReadByte() == BlobCode.NullString)
            return null;
        position--;
        return Encoding.UTF8.GetString(Take(ReadCompressed()));
    }

    public Type ReadType() => (BlobCode)ReadByte() switch
    {
        BlobCode.String => typeof(string),
        BlobCode.Type => typeof(Type),
        BlobCode.Boxed => typeof(object),
        BlobCode.Vector => ReadType().MakeArrayType(),
        BlobCode.Enum => ReadTypeName(),
        var code => PrimitiveType((PrimitiveKind)code),
    };

    public CustomAttributeTypedArgument ReadArgument(Type type)
    {
        if (type == typeof(object))
            return ReadArgument(ReadType());
        object value = type switch
        {
            _ when type == typeof(string) => ReadString(),
            _ when type == typeof(Type) => ReadTypeName(),
            { IsSZArray: true } => ReadArray(type.GetElementType()),
            _ => ReadPrimitive(type.IsEnum ? type.GetEnumUnderlyingType() : type),
        };
        return new CustomAttributeTypedArgument(type, value);
    }

    public static Type PrimitiveType(PrimitiveKind kind) => kind switch
    {
        PrimitiveKind.Boolean => typeof(bool),
        PrimitiveKind.Char => typeof(char),
        PrimitiveKind.SByte => typeof(sbyte),
        PrimitiveKind.Byte => typeof(byte),
        PrimitiveKind.Int16 => typeof(short),
        PrimitiveKind.UInt16 => typeof(ushort),
        PrimitiveKind.Int32 => typeof(int),
        PrimitiveKind.UInt32 => typeof(uint),
        PrimitiveKind.Int64 => typeof(long),
        PrimitiveKind.UInt64 => typeof(ulong),
        PrimitiveKind.Single => typeof(float),
        PrimitiveKind.Double => typeof(double),
        _ => throw new CustomAttributeFormatException(),
    };

    private object ReadPrimitive(Type type) => type.IsPrimitive
        ? ((RuntimeType)type).Load(ref MemoryMarshal.GetReference(Take(((RuntimeType)type).Size)))
        : throw new CustomAttributeFormatException();

    private Collections.ObjectModel.ReadOnlyCollection<CustomAttributeTypedArgument> ReadArray(Type element)
    {
        int length = (int)ReadPrimitive(typeof(int));
        if (length < 0)
            return null;
        var items = new CustomAttributeTypedArgument[length];
        for (int i = 0; i < length; i++)
            items[i] = ReadArgument(element);
        return Array.AsReadOnly(items);
    }

    private Type ReadTypeName()
    {
        Assembly requester = Images.ModuleOf(image).Assembly;
        var resolver = new TypeNameResolver(throwOnError: true, ignoreCase: false) { Requester = requester };
        return ReadString() is { } name ? resolver.Resolve(name) : null;
    }

    private ReadOnlySpan<byte> Take(int count)
    {
        if (count > bytes.Length - position)
            throw new CustomAttributeFormatException();
        position += count;
        return new ReadOnlySpan<byte>(bytes, position - count, count);
    }
}
