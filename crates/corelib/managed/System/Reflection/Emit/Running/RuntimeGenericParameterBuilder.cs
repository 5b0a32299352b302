// A type parameter under construction, and the rows that it becomes.
namespace System.Reflection.Emit;

// `method` is null for a parameter of the type.
internal sealed class RuntimeGenericParameterBuilder(
    string name, int position, RuntimeTypeBuilder type, MethodBuilder method)
    : GenericTypeParameterBuilder
{
    private readonly Annotations annotations = new();
    private GenericParameterAttributes flags;
    private Type baseType;
    private Type[] interfaces = [];

    public override string Name => name;
    public override Module Module => type.Module;
    public override Type BaseType => baseType;
    public override Type DeclaringType => type;
    public override Type ReflectedType => type;
    public override MethodBase DeclaringMethod => method;
    public override bool IsGenericParameter => true;
    public override int GenericParameterPosition => position;
    public override GenericParameterAttributes GenericParameterAttributes => flags;

    public static RuntimeGenericParameterBuilder[] Define(
        Type[] earlier, string[] names, RuntimeTypeBuilder type, MethodBuilder method)
    {
        if (earlier.Length > 0)
            Throw.InvalidOperation("Generic parameters have already been set.");
        var parameters = new RuntimeGenericParameterBuilder[names.Length];
        for (int i = 0; i < names.Length; i++)
            parameters[i] = new(Throw.IfNull(names[i], nameof(names)), i, type, method);
        return parameters;
    }

    public override Type[] GetInterfaces() => interfaces[..];

    public override Type[] GetGenericParameterConstraints() =>
        baseType is null ? interfaces[..] : [baseType, .. interfaces];

    public override string ToString() => name;

    public void WriteTo(ImageWriter image, int owner)
    {
        int token = image.Add(MetadataTable.GenericParam, position, (int)flags, owner, name);
        annotations.WriteTo(image, token);
        foreach (Type bound in GetGenericParameterConstraints())
            image.Add(MetadataTable.GenericParamConstraint, MetadataRow.NumberOf(token), image.TokenOf(bound));
    }

    protected override void SetBaseTypeConstraintCore(Type baseTypeConstraint) => baseType = baseTypeConstraint;

    protected override void SetInterfaceConstraintsCore(params Type[] interfaceConstraints) =>
        interfaces = interfaceConstraints?[..] ?? [];

    protected override void SetGenericParameterAttributesCore(GenericParameterAttributes genericParameterAttributes) =>
        flags = genericParameterAttributes;

    protected override void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute) =>
        annotations.Add(con, binaryAttribute);
}
