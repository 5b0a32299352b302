// An enum under construction: a narrower face on a type builder.
namespace System.Reflection.Emit;

internal sealed class RuntimeEnumBuilder : EnumBuilder
{
    public RuntimeEnumBuilder(RuntimeTypeBuilder builder, Type underlyingType)
    {
        const FieldAttributes Value = FieldAttributes.Public | FieldAttributes.SpecialName
            | FieldAttributes.RTSpecialName;
        Builder = builder;
        typeImpl = builder;
        UnderlyingFieldCore = builder.DefineField("value__", underlyingType, Value);
    }

    public RuntimeTypeBuilder Builder { get; }
    public override Type UnderlyingSystemType => Builder.UnderlyingSystemType;

    protected override FieldBuilder UnderlyingFieldCore { get; }

    public override Type GetEnumUnderlyingType() => Builder.GetEnumUnderlyingType();
    public override int GetHashCode() => Builder.GetHashCode();
    public override string ToString() => Builder.ToString();

    protected override TypeInfo CreateTypeInfoCore() => Builder.CreateTypeInfo();

    protected override FieldBuilder DefineLiteralCore(string literalName, object literalValue)
    {
        const FieldAttributes Literal = FieldAttributes.Public | FieldAttributes.Static | FieldAttributes.Literal;
        FieldBuilder literal = Builder.DefineField(literalName, this, Literal);
        literal.SetConstant(literalValue);
        return literal;
    }

    protected override void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute) =>
        Builder.SetCustomAttribute(con, binaryAttribute.ToArray());
}
