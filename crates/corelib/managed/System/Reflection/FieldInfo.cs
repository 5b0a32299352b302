// What any implementation of a field can be asked.
using System.Globalization;

namespace System.Reflection;

public abstract class FieldInfo : MemberInfo
{
    protected FieldInfo() { }

    public override MemberTypes MemberType => MemberTypes.Field;
    public abstract FieldAttributes Attributes { get; }
    public abstract RuntimeFieldHandle FieldHandle { get; }
    public abstract Type FieldType { get; }

    public bool IsStatic => (Attributes & FieldAttributes.Static) != 0;
    public bool IsInitOnly => (Attributes & FieldAttributes.InitOnly) != 0;
    public bool IsLiteral => (Attributes & FieldAttributes.Literal) != 0;
    public bool IsNotSerialized => (Attributes & FieldAttributes.NotSerialized) != 0;
    public bool IsPinvokeImpl => (Attributes & FieldAttributes.PinvokeImpl) != 0;
    public bool IsSpecialName => (Attributes & FieldAttributes.SpecialName) != 0;
    public bool IsPublic => Access == FieldAttributes.Public;
    public bool IsPrivate => Access == FieldAttributes.Private;
    public bool IsFamily => Access == FieldAttributes.Family;
    public bool IsAssembly => Access == FieldAttributes.Assembly;
    public bool IsFamilyOrAssembly => Access == FieldAttributes.FamORAssem;
    public bool IsFamilyAndAssembly => Access == FieldAttributes.FamANDAssem;
    public virtual bool IsSecurityCritical => true;
    public virtual bool IsSecuritySafeCritical => false;
    public virtual bool IsSecurityTransparent => false;

    private FieldAttributes Access => Attributes & FieldAttributes.FieldAccessMask;

    public static FieldInfo GetFieldFromHandle(RuntimeFieldHandle handle) => GetFieldFromHandle(handle, default);

    public static FieldInfo GetFieldFromHandle(RuntimeFieldHandle handle, RuntimeTypeHandle declaringType) =>
        RuntimeFieldInfo.FromId(RuntimeHandle.Require(handle.Value), RuntimeType.FromId(declaringType.Value));

    public abstract object GetValue(object obj);

    public abstract void SetValue(
        object obj, object value, BindingFlags invokeAttr, Binder binder, CultureInfo culture);

    public void SetValue(object obj, object value) => SetValue(obj, value, BindingFlags.Default, null, null);
    public virtual object GetValueDirect(TypedReference obj) => throw Subclass.MustOverride();
    public virtual void SetValueDirect(TypedReference obj, object value) => throw Subclass.MustOverride();
    public virtual object GetRawConstantValue() => throw Subclass.MustOverride();
    public virtual Type GetModifiedFieldType() => throw new NotSupportedException();
    public virtual Type[] GetOptionalCustomModifiers() => throw Subclass.MustImplement();
    public virtual Type[] GetRequiredCustomModifiers() => throw Subclass.MustImplement();

    public override bool Equals(object obj) => base.Equals(obj);
    public override int GetHashCode() => base.GetHashCode();

    public static bool operator ==(FieldInfo left, FieldInfo right) => Equals(left, right);
    public static bool operator !=(FieldInfo left, FieldInfo right) => !Equals(left, right);
}
