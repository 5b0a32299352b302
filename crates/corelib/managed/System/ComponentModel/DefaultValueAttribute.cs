// The default of a property, which serializers leave out of what they write.
namespace System.ComponentModel;

[AttributeUsage(AttributeTargets.All)]
public class DefaultValueAttribute(object value) : Attribute
{
    private object _value = value;

    public DefaultValueAttribute(bool value) : this((object)value) { }
    public DefaultValueAttribute(char value) : this((object)value) { }
    public DefaultValueAttribute(sbyte value) : this((object)value) { }
    public DefaultValueAttribute(byte value) : this((object)value) { }
    public DefaultValueAttribute(short value) : this((object)value) { }
    public DefaultValueAttribute(ushort value) : this((object)value) { }
    public DefaultValueAttribute(int value) : this((object)value) { }
    public DefaultValueAttribute(uint value) : this((object)value) { }
    public DefaultValueAttribute(long value) : this((object)value) { }
    public DefaultValueAttribute(ulong value) : this((object)value) { }
    public DefaultValueAttribute(float value) : this((object)value) { }
    public DefaultValueAttribute(double value) : this((object)value) { }
    public DefaultValueAttribute(string value) : this((object)value) { }
    public DefaultValueAttribute(Type type, string value) : this(Parse(type, value)) { }

    public virtual object Value => _value;

    public override bool Equals(object obj) => obj is DefaultValueAttribute other && Equals(Value, other.Value);
    public override int GetHashCode() => base.GetHashCode();
    protected void SetValue(object value) => _value = value;

    // As in .NET, text that does not convert gives null: an attribute that threw would hide all its neighbours.
    private static object Parse(Type type, string text)
    {
        try
        {
            // By name, since it may be .NET's TypeDescriptor that serves the program, and knows its converters.
            Type descriptor = Type.GetType("System.ComponentModel.TypeDescriptor, System.ComponentModel.TypeConverter");
            object converter = descriptor.GetMethod("GetConverter", [typeof(Type)]).Invoke(null, [type]);
            return converter.GetType().GetMethod("ConvertFromInvariantString", [typeof(string)]).Invoke(
                converter, [text]);
        }
        catch (Exception)
        {
            return null;
        }
    }
}
