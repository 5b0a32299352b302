// Decodes constants and the arguments of custom attributes (ECMA-335 II.23.3).
using System.Runtime.InteropServices;
using System.Text;

namespace System.Reflection;

internal struct BlobReader(RuntimeType scope, int token)
{
    private const byte StringCode = 0x0E, ClassCode = 0x12, ArrayCode = 0x1D, TypeCode = 0x50, BoxedCode = 0x51, EnumCode = 0x55;

    private readonly byte[] bytes = Metadata.Blob(scope.Id, token);
    private int position;

    public static object Constant(RuntimeType scope, int token)
    {
        var reader = new BlobReader(scope, token);
        return reader.bytes[0] switch
        {
            ClassCode => null,
            StringCode => new string(MemoryMarshal.Cast<byte, char>(new ReadOnlySpan<byte>(reader.bytes).Slice(1))),
            _ => reader.ReadValue(reader.ReadType()),
        };
    }

    public byte ReadByte() => bytes[position++];
    public int ReadUInt16() => ReadByte() | ReadByte() << 8;

    public string ReadString()
    {
        int length = ReadByte();
        if (length == 0xFF) return null;
        if (length >= 0xC0) length = (length & 0x1F) << 24 | ReadByte() << 16 | ReadByte() << 8 | ReadByte();
        else if (length >= 0x80) length = (length & 0x3F) << 8 | ReadByte();
        return Encoding.UTF8.GetString(Take(length));
    }

    public Type ReadType() => ReadByte() switch
    {
        (byte)PrimitiveKind.Boolean => typeof(bool),
        (byte)PrimitiveKind.Char => typeof(char),
        (byte)PrimitiveKind.SByte => typeof(sbyte),
        (byte)PrimitiveKind.Byte => typeof(byte),
        (byte)PrimitiveKind.Int16 => typeof(short),
        (byte)PrimitiveKind.UInt16 => typeof(ushort),
        (byte)PrimitiveKind.Int32 => typeof(int),
        (byte)PrimitiveKind.UInt32 => typeof(uint),
        (byte)PrimitiveKind.Int64 => typeof(long),
        (byte)PrimitiveKind.UInt64 => typeof(ulong),
        (byte)PrimitiveKind.Single => typeof(float),
        (byte)PrimitiveKind.Double => typeof(double),
        StringCode => typeof(string),
        TypeCode => typeof(Type),
        BoxedCode => typeof(object),
        ArrayCode => ReadType().MakeArrayType(),
        EnumCode => ReadTypeName(),
        _ => throw new BadImageFormatException("A constant or an attribute argument has an unknown type."),
    };

    public object ReadValue(Type type)
    {
        if (type == typeof(string)) return ReadString();
        if (type == typeof(Type)) return ReadTypeName();
        if (type == typeof(object)) return ReadValue(ReadType());
        var actual = (RuntimeType)type;
        if (!type.IsArray) return actual.Load(ref Take(actual.Size).reference);

        int length = (int)ReadValue(typeof(int));
        if (length < 0) return null;
        Array array = Array.CreateInstance(actual.Element, length);
        for (int i = 0; i < length; i++) array.SetValue(ReadValue(actual.Element), i);
        return array;
    }

    private Type ReadTypeName() => ReadString() is { } name ? TypeNameParser.Find(name, scope.Assembly, throwOnError: true) : null;

    private ReadOnlySpan<byte> Take(int count)
    {
        position += count;
        return new ReadOnlySpan<byte>(bytes, position - count, count);
    }
}
