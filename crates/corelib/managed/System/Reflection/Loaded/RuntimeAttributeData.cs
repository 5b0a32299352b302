// One custom attribute of loaded or generated code. Its arguments are decoded when they are first needed.
using System.Collections.Generic;

namespace System.Reflection;

internal sealed class RuntimeAttributeData : CustomAttributeData
{
    private readonly LoadedMethod constructor;
    private readonly MetadataRow row;
    private readonly byte[] blob;
    private Arguments arguments;

    public RuntimeAttributeData(LoadedMethod constructor, MetadataRow row)
    {
        this.constructor = constructor;
        this.row = row;
    }

    public RuntimeAttributeData(LoadedMethod constructor, byte[] blob)
    {
        this.constructor = constructor;
        this.blob = blob;
    }

    // For an attribute that metadata holds in some other form. `named` has the names of fields, each before its value.
    public RuntimeAttributeData(Type type, object[] positional, params object[] named)
    {
        constructor = ((RuntimeConstructorInfo)type.GetConstructor(Type.GetTypeArray(positional))).Method;
        arguments = new Arguments(Array.ConvertAll(positional, value => new CustomAttributeTypedArgument(value)), []);
        for (int i = 0; i < named.Length; i += 2)
        {
            if (named[i + 1] is { } value)
                arguments.Named.Add(new CustomAttributeNamedArgument(type.GetField((string)named[i]), value));
        }
        IsImplied = true;
    }

    public override Type AttributeType => constructor.Owner;
    public override ConstructorInfo Constructor => (ConstructorInfo)constructor.Info;
    public override IList<CustomAttributeTypedArgument> ConstructorArguments => Array.AsReadOnly(Decoded.Positional);
    public override IList<CustomAttributeNamedArgument> NamedArguments => Decoded.Named.AsReadOnly();

    // As on .NET, an attribute's class does not take this from its base.
    public AttributeUsageAttribute Usage => field ??= AttributeType.GetCustomAttribute<AttributeUsageAttribute>(false)
        ?? new AttributeUsageAttribute(AttributeTargets.All) { Inherited = !IsImplied };

    private bool IsImplied { get; }
    private Arguments Decoded => arguments ??= Decode();

    public bool HasSameTypeAs(RuntimeAttributeData other) => AttributeType == other.AttributeType;

    public object Create()
    {
        object[] positional = Array.ConvertAll(Decoded.Positional, ValueOf);
        object attribute = Constructor.Invoke(BindingFlags.DoNotWrapExceptions, null, positional, null);
        foreach (CustomAttributeNamedArgument named in Decoded.Named)
        {
            if (named.MemberInfo is FieldInfo field)
                field.SetValue(attribute, ValueOf(named.TypedValue));
            else
                SetProperty(attribute, (PropertyInfo)named.MemberInfo, ValueOf(named.TypedValue));
        }
        return attribute;
    }

    private static void SetProperty(object attribute, PropertyInfo property, object value)
    {
        // A property that overrides only the getter leaves the setter to its base.
        MethodInfo setter = property.SetMethod ?? attribute.GetType().GetMethod("set_" + property.Name);
        try
        {
            setter.Invoke(attribute, [value]);
        }
        catch (TargetInvocationException failure)
        {
            throw new CustomAttributeFormatException($"'{property.Name}' property specified was not found.", failure);
        }
    }

    private static object ValueOf(CustomAttributeTypedArgument argument)
    {
        if (argument.Value is not IList<CustomAttributeTypedArgument> items)
            return argument.ArgumentType.IsEnum ? Enum.ToObject(argument.ArgumentType, argument.Value) : argument.Value;
        Array array = Array.CreateInstanceFromArrayType(argument.ArgumentType, items.Count);
        for (int i = 0; i < items.Count; i++)
            array.SetValue(ValueOf(items[i]), i);
        return array;
    }

    private Arguments Decode()
    {
        byte[] bytes = blob ?? row.Bytes(Column.AttributeValue);
        if (bytes.Length == 0 && constructor.ParameterTypes.Length == 0)
            return new Arguments([], []);
        var reader = new BlobReader(bytes, blob is null ? row.Image : constructor.Row.Image);
        if (reader.ReadUInt16() != BlobReader.Prolog)
            throw new CustomAttributeFormatException();
        var decoded = new Arguments(Array.ConvertAll(constructor.ParameterTypes, reader.ReadArgument), []);
        for (int left = reader.ReadUInt16(); left > 0; left--)
        {
            bool isField = (BlobCode)reader.ReadByte() == BlobCode.NamedField;
            Type type = reader.ReadType();
            string name = reader.ReadString();
            decoded.Named.Add(new CustomAttributeNamedArgument(FindMember(name, isField), reader.ReadArgument(type)));
        }
        return decoded;
    }

    private MemberInfo FindMember(string name, bool isField)
    {
        MemberCache members = constructor.Owner.Members;
        return (isField ? members.Fields : members.Properties).Find(name, Type.Everything) is [var nearest, ..]
            ? nearest
            : throw new CustomAttributeFormatException(
                $"'{name}' {(isField ? "field" : "property")} specified was not found.");
    }

    private sealed class Arguments(CustomAttributeTypedArgument[] positional, List<CustomAttributeNamedArgument> named)
    {
        public readonly CustomAttributeTypedArgument[] Positional = positional;
        public readonly List<CustomAttributeNamedArgument> Named = named;
    }
}
