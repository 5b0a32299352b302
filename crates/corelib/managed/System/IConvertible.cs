// Conversion between the base types of the runtime.
using System.Runtime.Serialization;

namespace System;

public enum TypeCode
{
    Empty, Object, DBNull, Boolean, Char, SByte, Byte, Int16, UInt16, Int32, UInt32, Int64, UInt64, Single, Double, Decimal,
    DateTime, String = 18,
}

public interface IConvertible
{
    TypeCode GetTypeCode();
    bool ToBoolean(IFormatProvider provider);
    char ToChar(IFormatProvider provider);
    sbyte ToSByte(IFormatProvider provider);
    byte ToByte(IFormatProvider provider);
    short ToInt16(IFormatProvider provider);
    ushort ToUInt16(IFormatProvider provider);
    int ToInt32(IFormatProvider provider);
    uint ToUInt32(IFormatProvider provider);
    long ToInt64(IFormatProvider provider);
    ulong ToUInt64(IFormatProvider provider);
    float ToSingle(IFormatProvider provider);
    double ToDouble(IFormatProvider provider);
    decimal ToDecimal(IFormatProvider provider);
    DateTime ToDateTime(IFormatProvider provider);
    string ToString(IFormatProvider provider);
    object ToType(Type conversionType, IFormatProvider provider);
}

// IConvertible for a type whose conversions are all one generic method.
internal interface IConvertibleByType : IConvertible
{
    T To<T>();

    bool IConvertible.ToBoolean(IFormatProvider provider) => To<bool>();
    char IConvertible.ToChar(IFormatProvider provider) => To<char>();
    sbyte IConvertible.ToSByte(IFormatProvider provider) => To<sbyte>();
    byte IConvertible.ToByte(IFormatProvider provider) => To<byte>();
    short IConvertible.ToInt16(IFormatProvider provider) => To<short>();
    ushort IConvertible.ToUInt16(IFormatProvider provider) => To<ushort>();
    int IConvertible.ToInt32(IFormatProvider provider) => To<int>();
    uint IConvertible.ToUInt32(IFormatProvider provider) => To<uint>();
    long IConvertible.ToInt64(IFormatProvider provider) => To<long>();
    ulong IConvertible.ToUInt64(IFormatProvider provider) => To<ulong>();
    float IConvertible.ToSingle(IFormatProvider provider) => To<float>();
    double IConvertible.ToDouble(IFormatProvider provider) => To<double>();
    decimal IConvertible.ToDecimal(IFormatProvider provider) => To<decimal>();
    DateTime IConvertible.ToDateTime(IFormatProvider provider) => To<DateTime>();
    object IConvertible.ToType(Type conversionType, IFormatProvider provider) => Convert.DefaultToType(this, conversionType, provider);
}

public sealed class DBNull : IConvertibleByType, ISerializable
{
    public static readonly DBNull Value = new();

    private DBNull() { }

    public TypeCode GetTypeCode() => TypeCode.DBNull;
    public override string ToString() => "";
    public string ToString(IFormatProvider provider) => "";
    T IConvertibleByType.To<T>() => throw new InvalidCastException("Object cannot be cast from DBNull to other types.");

    public void GetObjectData(SerializationInfo info, StreamingContext context) => throw new PlatformNotSupportedException();
}
