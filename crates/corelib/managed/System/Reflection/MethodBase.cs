// What any implementation of a method or a constructor can be asked.
using System.Diagnostics;
using System.Globalization;

namespace System.Reflection;

public abstract class MethodBase : MemberInfo
{
    protected MethodBase() { }

    public abstract MethodAttributes Attributes { get; }
    public abstract RuntimeMethodHandle MethodHandle { get; }
    public virtual MethodImplAttributes MethodImplementationFlags => GetMethodImplementationFlags();
    public virtual CallingConventions CallingConvention => CallingConventions.Standard;

    public bool IsStatic => (Attributes & MethodAttributes.Static) != 0;
    public bool IsVirtual => (Attributes & MethodAttributes.Virtual) != 0;
    public bool IsAbstract => (Attributes & MethodAttributes.Abstract) != 0;
    public bool IsFinal => (Attributes & MethodAttributes.Final) != 0;
    public bool IsHideBySig => (Attributes & MethodAttributes.HideBySig) != 0;
    public bool IsSpecialName => (Attributes & MethodAttributes.SpecialName) != 0;

    public bool IsConstructor =>
        this is ConstructorInfo && !IsStatic && (Attributes & MethodAttributes.RTSpecialName) != 0;

    public bool IsPublic => Access == MethodAttributes.Public;
    public bool IsPrivate => Access == MethodAttributes.Private;
    public bool IsFamily => Access == MethodAttributes.Family;
    public bool IsAssembly => Access == MethodAttributes.Assembly;
    public bool IsFamilyOrAssembly => Access == MethodAttributes.FamORAssem;
    public bool IsFamilyAndAssembly => Access == MethodAttributes.FamANDAssem;

    public virtual bool IsGenericMethod => false;
    public virtual bool IsGenericMethodDefinition => false;
    public virtual bool IsConstructedGenericMethod => IsGenericMethod && !IsGenericMethodDefinition;
    public virtual bool ContainsGenericParameters => false;
    public virtual bool IsSecurityCritical => throw Subclass.MustImplement();
    public virtual bool IsSecuritySafeCritical => throw Subclass.MustImplement();
    public virtual bool IsSecurityTransparent => throw Subclass.MustImplement();

    // The caller must not change it.
    internal virtual Type[] ParameterTypes => ParameterInfo.TypesOf(GetParameters());

    private MethodAttributes Access => Attributes & MethodAttributes.MemberAccessMask;

    [StackTraceHidden]
    public static MethodBase GetCurrentMethod() => ((IMethodView)new StackFrame().GetMethod()).Method.Declaration.Info;

    public static MethodBase GetMethodFromHandle(RuntimeMethodHandle handle) =>
        LoadedMethod.FromId(RuntimeHandle.Require(handle.Value)).Info;

    public static MethodBase GetMethodFromHandle(RuntimeMethodHandle handle, RuntimeTypeHandle declaringType)
    {
        LoadedMethod method = LoadedMethod.FromId(RuntimeHandle.Require(handle.Value));
        return method.SeenFrom(RuntimeType.FromId(declaringType.Value));
    }

    public abstract ParameterInfo[] GetParameters();
    public abstract MethodImplAttributes GetMethodImplementationFlags();
    public virtual MethodBody GetMethodBody() => throw new InvalidOperationException();
    public virtual Type[] GetGenericArguments() => throw Subclass.MustOverride();
    public object Invoke(object obj, object[] parameters) => Invoke(obj, BindingFlags.Default, null, parameters, null);

    public abstract object Invoke(
        object obj, BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture);

    public override bool Equals(object obj) => base.Equals(obj);
    public override int GetHashCode() => base.GetHashCode();

    public static bool operator ==(MethodBase left, MethodBase right) => Equals(left, right);
    public static bool operator !=(MethodBase left, MethodBase right) => !Equals(left, right);
}

public abstract class MethodInfo : MethodBase
{
    protected MethodInfo() { }

    public override MemberTypes MemberType => MemberTypes.Method;
    public virtual Type ReturnType => throw Subclass.MustImplement();
    public virtual ParameterInfo ReturnParameter => throw Subclass.MustImplement();
    public abstract ICustomAttributeProvider ReturnTypeCustomAttributes { get; }

    public abstract MethodInfo GetBaseDefinition();
    public override Type[] GetGenericArguments() => throw Subclass.MustOverride();
    public virtual MethodInfo GetGenericMethodDefinition() => throw Subclass.MustOverride();
    public virtual MethodInfo MakeGenericMethod(params Type[] typeArguments) => throw Subclass.MustOverride();
    public virtual Delegate CreateDelegate(Type delegateType) => throw Subclass.MustOverride();
    public virtual Delegate CreateDelegate(Type delegateType, object target) => throw Subclass.MustOverride();
    public T CreateDelegate<T>() where T : Delegate => (T)CreateDelegate(typeof(T));
    public T CreateDelegate<T>(object target) where T : Delegate => (T)CreateDelegate(typeof(T), target);

    public override bool Equals(object obj) => base.Equals(obj);
    public override int GetHashCode() => base.GetHashCode();

    public static bool operator ==(MethodInfo left, MethodInfo right) => Equals(left, right);
    public static bool operator !=(MethodInfo left, MethodInfo right) => !Equals(left, right);
}

public abstract class ConstructorInfo : MethodBase
{
    public static readonly string ConstructorName = ".ctor";
    public static readonly string TypeConstructorName = ".cctor";

    protected ConstructorInfo() { }

    public override MemberTypes MemberType => MemberTypes.Constructor;

    public object Invoke(object[] parameters) => Invoke(BindingFlags.Default, null, parameters, null);
    public abstract object Invoke(BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture);

    public override bool Equals(object obj) => base.Equals(obj);
    public override int GetHashCode() => base.GetHashCode();

    public static bool operator ==(ConstructorInfo left, ConstructorInfo right) => Equals(left, right);
    public static bool operator !=(ConstructorInfo left, ConstructorInfo right) => !Equals(left, right);
}
