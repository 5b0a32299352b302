// Properties and events under construction, and the rows that they become.
using System.Collections.Generic;
using System.Globalization;

namespace System.Reflection.Emit;

internal sealed class AccessorList(RuntimeTypeBuilder owner)
{
    private readonly List<KeyValuePair<AccessorRole, MethodBuilder>> accessors = [];

    public MethodInfo Find(AccessorRole role, bool nonPublic) =>
        Accessors.Visible(accessors.FindLast(accessor => accessor.Key == role).Value, nonPublic);

    public void Add(AccessorRole role, MethodBuilder method)
    {
        owner.RequireUnfinished();
        accessors.Add(new(role, method));
    }

    public void WriteTo(ImageWriter image, int member)
    {
        foreach ((AccessorRole role, MethodBuilder method) in accessors)
        {
            MethodDefinition definition = (method as IBuiltMethod)?.Definition;
            if ((object)definition?.Owner != owner)
                Throw.InvalidOperation($"The accessor '{method.Name}' is not a method of '{owner}'.");
            image.Add(MetadataTable.MethodSemantics, (int)role, definition.Index + 1, member);
        }
    }
}

internal sealed class RuntimePropertyBuilder(
    RuntimeTypeBuilder owner, string name, PropertyAttributes flags, Signature signature)
    : PropertyBuilder
{
    private readonly Annotations annotations = new(owner);
    private readonly AccessorList accessors = new(owner);

    public override string Name => name;
    public override Type PropertyType => signature.Result.Type;
    public override PropertyAttributes Attributes => flags;
    public override Type DeclaringType => owner;
    public override Type ReflectedType => owner;
    public override Module Module => owner.Module;
    public override bool CanRead => GetMethod is not null;
    public override bool CanWrite => SetMethod is not null;

    public override MethodInfo GetGetMethod(bool nonPublic) => accessors.Find(AccessorRole.Getter, nonPublic);
    public override MethodInfo GetSetMethod(bool nonPublic) => accessors.Find(AccessorRole.Setter, nonPublic);
    public override MethodInfo[] GetAccessors(bool nonPublic) => throw RuntimeModuleBuilder.NotOnBuilders();
    public override ParameterInfo[] GetIndexParameters() => throw RuntimeModuleBuilder.NotOnBuilders();
    public override object[] GetCustomAttributes(bool inherit) => throw RuntimeModuleBuilder.NotOnBuilders();
    public override object[] GetCustomAttributes(Type attributeType, bool inherit) => GetCustomAttributes(inherit);
    public override bool IsDefined(Type attributeType, bool inherit) => throw RuntimeModuleBuilder.NotOnBuilders();

    public override object GetValue(
        object obj, BindingFlags invokeAttr, Binder binder, object[] index, CultureInfo culture) =>
        throw RuntimeModuleBuilder.NotOnBuilders();

    public override void SetValue(
        object obj, object value, BindingFlags invokeAttr, Binder binder, object[] index, CultureInfo culture) =>
        throw RuntimeModuleBuilder.NotOnBuilders();

    public void WriteTo(ImageWriter image)
    {
        int token = image.Add(MetadataTable.Property, (int)flags, name, image.Encode(signature));
        annotations.WriteTo(image, token);
        accessors.WriteTo(image, token);
    }

    protected override void SetConstantCore(object defaultValue) => annotations.SetConstant(PropertyType, defaultValue);
    protected override void SetGetMethodCore(MethodBuilder mdBuilder) => accessors.Add(AccessorRole.Getter, mdBuilder);
    protected override void SetSetMethodCore(MethodBuilder mdBuilder) => accessors.Add(AccessorRole.Setter, mdBuilder);
    protected override void AddOtherMethodCore(MethodBuilder mdBuilder) => accessors.Add(AccessorRole.Other, mdBuilder);

    protected override void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute) =>
        annotations.Add(con, binaryAttribute);
}

internal sealed class RuntimeEventBuilder(
    RuntimeTypeBuilder owner, string name, EventAttributes flags, Type handlerType)
    : EventBuilder
{
    private readonly Annotations annotations = new(owner);
    private readonly AccessorList accessors = new(owner);

    public void WriteTo(ImageWriter image)
    {
        int token = image.Add(MetadataTable.Event, (int)flags, name, image.TokenOf(handlerType));
        annotations.WriteTo(image, token);
        accessors.WriteTo(image, token);
    }

    protected override void SetAddOnMethodCore(MethodBuilder mdBuilder) => accessors.Add(AccessorRole.Adder, mdBuilder);

    protected override void SetRemoveOnMethodCore(MethodBuilder mdBuilder) =>
        accessors.Add(AccessorRole.Remover, mdBuilder);

    protected override void SetRaiseMethodCore(MethodBuilder mdBuilder) =>
        accessors.Add(AccessorRole.Raiser, mdBuilder);

    protected override void AddOtherMethodCore(MethodBuilder mdBuilder) => accessors.Add(AccessorRole.Other, mdBuilder);

    protected override void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute) =>
        annotations.Add(con, binaryAttribute);
}
