// What all members have in common.
using System.Collections.Generic;

namespace System.Reflection;

public interface ICustomAttributeProvider
{
    object[] GetCustomAttributes(bool inherit);
    object[] GetCustomAttributes(Type attributeType, bool inherit);
    bool IsDefined(Type attributeType, bool inherit);
}

public abstract class MemberInfo : ICustomAttributeProvider
{
    protected MemberInfo() { }

    public abstract MemberTypes MemberType { get; }
    public abstract string Name { get; }
    public abstract Type DeclaringType { get; }
    public abstract Type ReflectedType { get; }
    public virtual Module Module => this is Type type ? type.Module : throw Subclass.MustImplement();
    public virtual int MetadataToken => throw new InvalidOperationException();
    public virtual bool IsCollectible => true;
    public virtual IEnumerable<CustomAttributeData> CustomAttributes => GetCustomAttributesData();

    public abstract object[] GetCustomAttributes(bool inherit);
    public abstract object[] GetCustomAttributes(Type attributeType, bool inherit);
    public abstract bool IsDefined(Type attributeType, bool inherit);
    public virtual IList<CustomAttributeData> GetCustomAttributesData() => throw Subclass.MustImplement();
    public virtual bool HasSameMetadataDefinitionAs(MemberInfo other) => throw Subclass.MustImplement();

    public override bool Equals(object obj) => base.Equals(obj);
    public override int GetHashCode() => base.GetHashCode();

    public static bool operator ==(MemberInfo left, MemberInfo right) => Equals(left, right);
    public static bool operator !=(MemberInfo left, MemberInfo right) => !Equals(left, right);
}

// What the abstract classes of reflection throw from a virtual member that has no sensible default.
internal static class Subclass
{
    public static Exception MustImplement() => new NotImplementedException();

    public static Exception MustOverride() =>
        new NotSupportedException("Derived classes must provide an implementation.");
}
