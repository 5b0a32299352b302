// Encodes the arguments of a custom attribute (ECMA-335 II.23.3).
namespace System.Reflection.Emit;

public class CustomAttributeBuilder
{
    public CustomAttributeBuilder(ConstructorInfo con, object[] constructorArgs)
        : this(con, constructorArgs, [], [], [], []) { }

    public CustomAttributeBuilder(
        ConstructorInfo con, object[] constructorArgs, FieldInfo[] namedFields, object[] fieldValues)
        : this(con, constructorArgs, [], [], namedFields, fieldValues) { }

    public CustomAttributeBuilder(
        ConstructorInfo con, object[] constructorArgs, PropertyInfo[] namedProperties, object[] propertyValues)
        : this(con, constructorArgs, namedProperties, propertyValues, [], []) { }

    public CustomAttributeBuilder(
        ConstructorInfo con,
        object[] constructorArgs,
        PropertyInfo[] namedProperties,
        object[] propertyValues,
        FieldInfo[] namedFields,
        object[] fieldValues)
    {
        Constructor = Throw.IfNull(con);
        if (con.ParameterTypes.Length != Throw.IfNull(constructorArgs).Length)
            Throw.Argument("Parameter count does not match passed in argument value count.");
        if (con.IsStatic || con.IsPrivate)
            Throw.Argument("Cannot have private or static constructor.");
        var blob = new BlobWriter();
        blob.Int16(BlobReader.Prolog);
        for (int i = 0; i < constructorArgs.Length; i++)
            WriteValue(blob, con.ParameterTypes[i], constructorArgs[i]);
        blob.Int16(Throw.IfNull(namedProperties).Length + Throw.IfNull(namedFields).Length);
        WriteNamed(blob, BlobCode.NamedProperty, namedProperties, Throw.IfNull(propertyValues));
        WriteNamed(blob, BlobCode.NamedField, namedFields, Throw.IfNull(fieldValues));
        Blob = blob.ToArray();
    }

    internal ConstructorInfo Constructor { get; }
    internal byte[] Blob { get; }

    private static void WriteNamed(BlobWriter blob, BlobCode kind, MemberInfo[] members, object[] values)
    {
        if (members.Length != values.Length)
            Throw.Argument("Array lengths must be the same.");
        for (int i = 0; i < members.Length; i++)
        {
            Type type = CustomAttributeNamedArgument.TypeOf(Throw.IfNull(members[i]));
            blob.Code(kind);
            WriteType(blob, type);
            blob.Text(members[i].Name);
            WriteValue(blob, type, values[i]);
        }
    }

    private static void WriteType(BlobWriter blob, Type type)
    {
        blob.Code(type switch
        {
            { IsEnum: true } => BlobCode.Enum,
            { IsSZArray: true } => BlobCode.Vector,
            RuntimeType { Primitive: >= PrimitiveKind.Boolean and <= PrimitiveKind.Double and var kind } =>
                (BlobCode)kind,
            _ when type == typeof(string) => BlobCode.String,
            _ when type == typeof(object) => BlobCode.Boxed,
            _ when typeof(Type).IsAssignableFrom(type) => BlobCode.Type,
            _ => throw Unsuitable(),
        });
        if (type.IsEnum)
            blob.Text(type.AssemblyQualifiedName);
        else if (type.IsSZArray)
            WriteType(blob, type.GetElementType());
    }

    private static void WriteValue(BlobWriter blob, Type type, object value)
    {
        if (type == typeof(object))
        {
            type = value is Type ? typeof(Type) : value?.GetType() ?? typeof(string);
            WriteType(blob, type == typeof(object) ? throw Unsuitable() : type);
        }
        if (type == typeof(string) && value is null or string)
            blob.Text((string)value);
        else if (type == typeof(Type) && value is null or Type)
            blob.Text(((Type)value)?.AssemblyQualifiedName);
        else if (type.IsSZArray && value is null or Array)
            WriteArray(blob, type.GetElementType(), (Array)value);
        else if (value is not null && HoldsSamePrimitive(type, RuntimeType.Of(value)))
            blob.Bytes(RuntimeType.Of(value).BytesOf(value));
        else
            throw Unsuitable();
    }

    private static void WriteArray(BlobWriter blob, Type element, Array items)
    {
        blob.Int32(items?.Length ?? -1);
        for (int i = 0; i < items?.Length; i++)
            WriteValue(blob, element, items.GetValue(i));
    }

    private static bool HoldsSamePrimitive(Type wanted, RuntimeType given) => given.Primitive != PrimitiveKind.None
        && (wanted.IsEnum ? wanted.GetEnumUnderlyingType() : wanted) is RuntimeType loaded
        && loaded.Primitive == given.Primitive;

    private static ArgumentException Unsuitable() =>
        new("An invalid type was used as a custom attribute constructor argument, field or property.");
}
