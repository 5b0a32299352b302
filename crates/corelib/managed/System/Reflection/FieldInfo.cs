// Fields, as reflection sees them.
using System.Runtime.CompilerServices;
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System.Reflection;

public class FieldInfo : MemberInfo
{
    internal FieldInfo(RuntimeType owner, int token)
    {
        Scope = owner;
        MetadataToken = token;
    }

    public override MemberTypes MemberType => MemberTypes.Field;
    public override int MetadataToken { get; }
    public FieldAttributes Attributes => (FieldAttributes)Access;
    public RuntimeFieldHandle FieldHandle => RuntimeFieldHandle.FromIntPtr(Id);
    public Type FieldType => ValueType;

    public bool IsStatic => (Attributes & FieldAttributes.Static) != 0;
    public bool IsInitOnly => (Attributes & FieldAttributes.InitOnly) != 0;
    public bool IsLiteral => (Attributes & FieldAttributes.Literal) != 0;
    public bool IsSpecialName => (Attributes & FieldAttributes.SpecialName) != 0;
    public bool IsPublic => Visibility == FieldAttributes.Public;
    public bool IsPrivate => Visibility == FieldAttributes.Private;
    public bool IsFamily => Visibility == FieldAttributes.Family;
    public bool IsAssembly => Visibility == FieldAttributes.Assembly;
    public bool IsFamilyOrAssembly => Visibility == FieldAttributes.FamORAssem;
    public bool IsFamilyAndAssembly => Visibility == FieldAttributes.FamANDAssem;

    internal override RuntimeType Scope { get; }
    private nint Id => Metadata.Resolve(Scope.Id, MetadataToken);
    private RuntimeType ValueType => field ??= RuntimeType.FromId(Metadata.FieldType(Id));
    private FieldAttributes Visibility => Attributes & FieldAttributes.FieldAccessMask;

    public static FieldInfo GetFieldFromHandle(RuntimeFieldHandle handle) => new(RuntimeType.FromId(Metadata.FieldOwner(handle.Value, out int token)), token);
    public static FieldInfo GetFieldFromHandle(RuntimeFieldHandle handle, RuntimeTypeHandle declaringType) => GetFieldFromHandle(handle);

    public object GetValue(object obj) => IsLiteral ? ValueType.Coerce(GetRawConstantValue()) : ValueType.Load(ref AddressIn(obj));

    public object GetRawConstantValue()
    {
        if (!IsLiteral) throw new InvalidOperationException();
        return BlobReader.Constant(Scope, MetadataToken);
    }

    public void SetValue(object obj, object value)
    {
        if (IsLiteral) throw new FieldAccessException("Cannot set a constant field.");
        if (IsStatic && IsInitOnly)
            throw new FieldAccessException("Cannot set initonly static field '" + Name + "' after type '" + Scope + "' is initialized.");
        ValueType.Store(ref AddressIn(obj), ValueType.Coerce(value));
    }

    public override string ToString() => Brief(FieldType) + " " + Name;

    public static bool operator ==(FieldInfo left, FieldInfo right) => Equals(left, right);
    public static bool operator !=(FieldInfo left, FieldInfo right) => !Equals(left, right);

    private unsafe ref byte AddressIn(object instance)
    {
        if (IsStatic)
        {
            Scope.RunInitializer();
            return ref *(byte*)Metadata.StaticAddress(Id);
        }
        if (instance == null) throw new TargetException("Non-static field requires a target.");
        if (!Scope.IsInstanceOfType(instance))
            Throw.Argument("Field '" + Name + "' defined on type '" + Scope + "' is not a field on the target object which is of type '" + instance.GetType() + "'.");
        return ref Unsafe.Add(ref Vm.Data(instance), Metadata.FieldOffset(Id));
    }
}
