// Converts the values in a SerializationInfo as Convert does, in the invariant culture.
using System.Globalization;
using Converter = System.Convert;

namespace System.Runtime.Serialization;

public class FormatterConverter : IFormatterConverter
{
    private static CultureInfo Culture => CultureInfo.InvariantCulture;

    public object Convert(object value, Type type) => Converter.ChangeType(Throw.IfNull(value), type, Culture);

    public object Convert(object value, TypeCode typeCode) =>
        Converter.ChangeType(Throw.IfNull(value), typeCode, Culture);

    public bool ToBoolean(object value) => Converter.ToBoolean(Throw.IfNull(value), Culture);
    public byte ToByte(object value) => Converter.ToByte(Throw.IfNull(value), Culture);
    public char ToChar(object value) => Converter.ToChar(Throw.IfNull(value), Culture);
    public DateTime ToDateTime(object value) => Converter.ToDateTime(Throw.IfNull(value), Culture);
    public decimal ToDecimal(object value) => Converter.ToDecimal(Throw.IfNull(value), Culture);
    public double ToDouble(object value) => Converter.ToDouble(Throw.IfNull(value), Culture);
    public short ToInt16(object value) => Converter.ToInt16(Throw.IfNull(value), Culture);
    public int ToInt32(object value) => Converter.ToInt32(Throw.IfNull(value), Culture);
    public long ToInt64(object value) => Converter.ToInt64(Throw.IfNull(value), Culture);
    public sbyte ToSByte(object value) => Converter.ToSByte(Throw.IfNull(value), Culture);
    public float ToSingle(object value) => Converter.ToSingle(Throw.IfNull(value), Culture);
    public string ToString(object value) => Converter.ToString(Throw.IfNull(value), Culture);
    public ushort ToUInt16(object value) => Converter.ToUInt16(Throw.IfNull(value), Culture);
    public uint ToUInt32(object value) => Converter.ToUInt32(Throw.IfNull(value), Culture);
    public ulong ToUInt64(object value) => Converter.ToUInt64(Throw.IfNull(value), Culture);
}
