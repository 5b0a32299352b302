// What any implementation of a parameter can be asked, and the values that stand for unusual arguments.
using System.Collections.Generic;
using System.Runtime.Serialization;

namespace System.Reflection;

public class ParameterInfo : ICustomAttributeProvider, IObjectReference
{
    protected ParameterAttributes AttrsImpl;
    protected Type ClassImpl;
    protected object DefaultValueImpl;
    protected MemberInfo MemberImpl;
    protected string NameImpl;
    protected int PositionImpl;

    protected ParameterInfo() { }

    public virtual ParameterAttributes Attributes => AttrsImpl;
    public virtual MemberInfo Member => MemberImpl;
    public virtual string Name => NameImpl;
    public virtual Type ParameterType => ClassImpl;
    public virtual int Position => PositionImpl;
    public virtual int MetadataToken => MetadataRow.NullToken(MetadataTable.Param);
    public virtual bool HasDefaultValue => throw Subclass.MustImplement();
    public virtual object DefaultValue => throw Subclass.MustImplement();
    public virtual object RawDefaultValue => throw Subclass.MustImplement();
    public virtual IEnumerable<CustomAttributeData> CustomAttributes => GetCustomAttributesData();

    public bool IsIn => (Attributes & ParameterAttributes.In) != 0;
    public bool IsOut => (Attributes & ParameterAttributes.Out) != 0;
    public bool IsLcid => (Attributes & ParameterAttributes.Lcid) != 0;
    public bool IsOptional => (Attributes & ParameterAttributes.Optional) != 0;
    public bool IsRetval => (Attributes & ParameterAttributes.Retval) != 0;

    internal bool IsParamArray => ParameterType.IsArray && IsDefined(typeof(ParamArrayAttribute), true);

    public virtual object[] GetCustomAttributes(bool inherit) => [];
    public virtual IList<CustomAttributeData> GetCustomAttributesData() => throw Subclass.MustImplement();
    public virtual Type GetModifiedParameterType() => throw new NotSupportedException();
    public virtual Type[] GetOptionalCustomModifiers() => [];
    public virtual Type[] GetRequiredCustomModifiers() => [];

    public virtual object[] GetCustomAttributes(Type attributeType, bool inherit)
    {
        ArgumentNullException.ThrowIfNull(attributeType);
        return [];
    }

    public virtual bool IsDefined(Type attributeType, bool inherit)
    {
        ArgumentNullException.ThrowIfNull(attributeType);
        return false;
    }

    public object GetRealObject(StreamingContext context) => MemberImpl switch
    {
        MethodInfo method when PositionImpl == -1 => method.ReturnParameter,
        MethodBase method => method.GetParameters()[PositionImpl],
        PropertyInfo property => property.GetIndexParameters()[PositionImpl],
        _ => throw new SerializationException("Insufficient state to return the real object."),
    };

    public override string ToString() => Spelling.Brief(ParameterType) + (Name is null ? "" : " " + Name);

    internal static Type[] TypesOf(ParameterInfo[] parameters) =>
        Array.ConvertAll(parameters, parameter => parameter.ParameterType);
}

public readonly struct ParameterModifier
{
    private readonly bool[] isByRef;

    public ParameterModifier(int parameterCount) => isByRef = parameterCount > 0
        ? new bool[parameterCount]
        : throw new ArgumentException("Must specify one or more parameters.");

    public bool this[int index]
    {
        get => isByRef[index];
        set => isByRef[index] = value;
    }
}

public sealed class Missing
{
    public static readonly Missing Value = new();

    private Missing() { }
}

public sealed unsafe class Pointer : ISerializable
{
    internal readonly nint Address;
    internal readonly RuntimeType Type;

    internal Pointer(nint address, RuntimeType type)
    {
        Address = address;
        Type = type;
    }

    public static object Box(void* ptr, Type type) => Throw.IfNull(type).IsPointer
        ? new Pointer((nint)ptr, RuntimeType.Require(type, nameof(type)))
        : throw new ArgumentException("Type must be a Pointer.", nameof(ptr));

    public static void* Unbox(object ptr) =>
        ptr is Pointer boxed
            ? (void*)boxed.Address
            : throw new ArgumentException("Type must be a Pointer.", nameof(ptr));

    public override bool Equals(object obj) => obj is Pointer other && Address == other.Address;
    public override int GetHashCode() => Address.GetHashCode();

    void ISerializable.GetObjectData(SerializationInfo info, StreamingContext context) =>
        throw new PlatformNotSupportedException();
}
