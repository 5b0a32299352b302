// The base of every type that is not loaded. It is public only because the public builders derive from it.
namespace System.Reflection.Emit;

// It has a name and a shape, and no members to list until a subclass points `typeImpl` at a loaded type.
public abstract class UnfinishedType : TypeDelegator
{
    private protected UnfinishedType() : base(Memberless.Instance) { }

    public override string AssemblyQualifiedName => FullName is { } name ? name + ", " + Assembly.FullName : null;
    public override Assembly Assembly => Module.Assembly;
    public override Type UnderlyingSystemType => this;
    public override bool IsGenericTypeParameter => IsGenericParameter && DeclaringMethod is null;
    public override bool IsGenericMethodParameter => IsGenericParameter && DeclaringMethod is not null;

    public override Type MakeArrayType() => new CompoundType(this, TypeTraits.Vector);
    public override Type MakeArrayType(int rank) => new CompoundType(this, TypeTraits.Rectangular, rank);
    public override Type MakeByRefType() => new CompoundType(this, TypeTraits.ByRef);
    public override Type MakePointerType() => new CompoundType(this, TypeTraits.Pointer);

    protected override bool IsValueTypeImpl() => IsSubclassOf(typeof(ValueType));
}
