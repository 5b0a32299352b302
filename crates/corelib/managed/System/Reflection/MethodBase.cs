// What methods and constructors share: a signature, and being invoked with boxed arguments.
using System.Diagnostics;
using System.Globalization;

namespace System.Reflection;

public abstract class MethodBase : MemberInfo
{
    private nint id;

    private protected MethodBase(RuntimeType owner, int token, nint id)
    {
        Scope = owner;
        MetadataToken = token;
        this.id = id;
    }

    public override int MetadataToken { get; }
    public MethodAttributes Attributes => Access;
    public RuntimeMethodHandle MethodHandle => RuntimeMethodHandle.FromIntPtr(Id);

    public bool IsStatic => (Attributes & MethodAttributes.Static) != 0;
    public bool IsVirtual => (Attributes & MethodAttributes.Virtual) != 0;
    public bool IsAbstract => (Attributes & MethodAttributes.Abstract) != 0;
    public bool IsFinal => (Attributes & MethodAttributes.Final) != 0;
    public bool IsHideBySig => (Attributes & MethodAttributes.HideBySig) != 0;
    public bool IsSpecialName => (Attributes & MethodAttributes.SpecialName) != 0;
    public bool IsConstructor => this is ConstructorInfo && !IsStatic;
    public bool IsPublic => Visibility == MethodAttributes.Public;
    public bool IsPrivate => Visibility == MethodAttributes.Private;
    public bool IsFamily => Visibility == MethodAttributes.Family;
    public bool IsAssembly => Visibility == MethodAttributes.Assembly;
    public bool IsFamilyOrAssembly => Visibility == MethodAttributes.FamORAssem;
    public bool IsFamilyAndAssembly => Visibility == MethodAttributes.FamANDAssem;

    public bool IsGenericMethod => GetGenericArguments().Length > 0;
    public bool IsGenericMethodDefinition => GetGenericArguments() is [{ IsGenericParameter: true }, ..];
    public bool IsConstructedGenericMethod => IsGenericMethod && !IsGenericMethodDefinition;
    public bool ContainsGenericParameters => Scope.ContainsGenericParameters || IsGenericMethodDefinition;

    internal override RuntimeType Scope { get; }
    internal nint Id => id != Metadata.None ? id : id = Metadata.Resolve(Scope.Id, MetadataToken);
    internal Type[] ParameterTypes => field ??= Signature[1..];
    private protected Type[] Signature => field ??= Array.ConvertAll(RuntimeType.FromIds(Metadata.Signature(Id)), Named);

    private Type[] TypeArguments => field ??= Metadata.MethodArguments(Id) is [var first, ..] ids && RuntimeType.FromId((nint)first).IsGenericParameter
        ? Scope.NameParameters(MetadataToken, ids)
        : RuntimeType.FromIds(Metadata.MethodArguments(Id));

    private MethodAttributes Visibility => Attributes & MethodAttributes.MemberAccessMask;

    public static MethodBase GetCurrentMethod() => new StackFrame(1).GetMethod();
    public static MethodBase GetMethodFromHandle(RuntimeMethodHandle handle) => FromId(handle.Value);
    public static MethodBase GetMethodFromHandle(RuntimeMethodHandle handle, RuntimeTypeHandle declaringType) => FromId(handle.Value);

    public Type[] GetGenericArguments() => (Type[])TypeArguments.Clone();

    public ParameterInfo[] GetParameters()
    {
        var parameters = new ParameterInfo[ParameterTypes.Length];
        for (int i = 0; i < parameters.Length; i++) parameters[i] = new ParameterInfo(this, i, ParameterTypes[i]);
        return parameters;
    }

    public object Invoke(object obj, object[] parameters) => Invoke(obj, BindingFlags.Default, null, parameters, null);

    public object Invoke(object obj, BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture)
    {
        if (!IsStatic && obj == null) throw new TargetException("Non-static method requires a target.");
        if (!IsStatic && !Scope.IsInstanceOfType(obj))
            throw new TargetException("Object type " + Scope + " does not match target type " + obj.GetType() + ".");
        return Call(obj, invokeAttr, parameters);
    }

    // A constructor with no target makes the object.
    private protected unsafe object Call(object obj, BindingFlags invokeAttr, object[] parameters)
    {
        if (ContainsGenericParameters)
            Throw.InvalidOperation("Late bound operations cannot be performed on types or methods for which ContainsGenericParameters is true.");
        object[] arguments = Prepare(parameters ?? []);
        var invoker = (delegate*<object, object[], object>)Metadata.Invoker(Id);
        object result;
        try
        {
            result = invoker(obj, arguments);
        }
        catch (Exception thrown) when ((invokeAttr & BindingFlags.DoNotWrapExceptions) == 0)
        {
            throw new TargetInvocationException(thrown);
        }
        for (int i = 0; i < arguments.Length; i++)
        {
            if (ParameterTypes[i].IsByRef) parameters[i] = arguments[i];
        }
        return result;
    }

    public override bool Equals(object obj) => base.Equals(obj) && Id == ((MethodBase)obj).Id;
    public override int GetHashCode() => base.GetHashCode();

    public override string ToString() => Brief(Signature[0]) + " " + Name
        + (IsGenericMethod ? "[" + string.Join(",", Array.ConvertAll(GetGenericArguments(), argument => argument.Name)) + "]" : "")
        + "(" + string.Join(", ", Array.ConvertAll(ParameterTypes, type => Brief(type).Replace("&", " ByRef"))) + ")";

    public static bool operator ==(MethodBase left, MethodBase right) => Equals(left, right);
    public static bool operator !=(MethodBase left, MethodBase right) => !Equals(left, right);

    internal static MethodBase FromId(nint id) =>
        id == Metadata.None ? null : Create(RuntimeType.FromId(Metadata.MethodOwner(id, out int token)), token, id);

    internal static MethodBase Create(RuntimeType owner, int token, nint id = Metadata.None) =>
        Metadata.Name(owner.Id, token) is ".ctor" or ".cctor" ? new ConstructorInfo(owner, token, id) : new MethodInfo(owner, token, id);

    private Type Named(Type type) => !type.IsGenericParameter ? type
        : Array.Find([.. TypeArguments, .. Scope.GetGenericArguments()], parameter => parameter.TypeHandle.Equals(type.TypeHandle)) ?? type;

    private object[] Prepare(object[] given)
    {
        if (given.Length != ParameterTypes.Length) throw new TargetParameterCountException("Parameter count mismatch.");
        var arguments = new object[given.Length];
        for (int i = 0; i < given.Length; i++)
        {
            var type = (RuntimeType)ParameterTypes[i];
            object value = given[i] is Missing ? GetParameters()[i].DefaultValue : given[i];
            // The callee writes through a reference into the box, so it must not be the caller's.
            arguments[i] = type.IsByRef ? type.Element.Coerce(value is ValueType && type.Element.IsValueType ? value.MemberwiseClone() : value) : type.Coerce(value);
        }
        return arguments;
    }
}

public class MethodInfo : MethodBase
{
    internal MethodInfo(RuntimeType owner, int token, nint id) : base(owner, token, id) { }

    public override MemberTypes MemberType => MemberTypes.Method;
    public Type ReturnType => Signature[0];
    public ParameterInfo ReturnParameter => new(this, -1, ReturnType);

    internal override MemberInfo Parent => !IsVirtual || (Attributes & MethodAttributes.NewSlot) != 0 ? null
        : Scope.BaseType?.Members<MethodInfo>(Name, Type.Everything).Find(Hides);

    public MethodInfo GetBaseDefinition() => (Parent as MethodInfo)?.GetBaseDefinition() ?? this;
    public MethodInfo GetGenericMethodDefinition() => IsGenericMethod ? new(Scope, MetadataToken, Metadata.None) : throw new InvalidOperationException();

    public MethodInfo MakeGenericMethod(params Type[] typeArguments)
    {
        ArgumentNullException.ThrowIfNull(typeArguments);
        if (!IsGenericMethodDefinition)
            Throw.InvalidOperation(this + " is not a GenericMethodDefinition. MakeGenericMethod may only be called on a method for which MethodBase.IsGenericMethodDefinition is true.");
        int arity = GetGenericArguments().Length;
        if (typeArguments.Length != arity)
        {
            Throw.Argument("The type or method has " + arity + " generic parameter(s), but " + typeArguments.Length
                + " generic argument(s) were provided. A generic argument must be provided for each generic parameter.");
        }
        return new MethodInfo(Scope, MetadataToken, Metadata.InstantiateMethod(Id, RuntimeType.Ids(typeArguments)));
    }

    public Delegate CreateDelegate(Type delegateType) => Delegate.CreateDelegate(delegateType, this);
    public Delegate CreateDelegate(Type delegateType, object target) => Delegate.CreateDelegate(delegateType, target, this);
    public T CreateDelegate<T>() where T : Delegate => (T)CreateDelegate(typeof(T));
    public T CreateDelegate<T>(object target) where T : Delegate => (T)CreateDelegate(typeof(T), target);

    public static bool operator ==(MethodInfo left, MethodInfo right) => Equals(left, right);
    public static bool operator !=(MethodInfo left, MethodInfo right) => !Equals(left, right);

    internal override bool Hides(MemberInfo other) => IsVirtual && (Attributes & MethodAttributes.NewSlot) == 0
        && other is MethodInfo { IsVirtual: true } method && Overloads.SameTypes(ParameterTypes, method.ParameterTypes);
}

public class ConstructorInfo : MethodBase
{
    internal ConstructorInfo(RuntimeType owner, int token, nint id) : base(owner, token, id) { }

    public override MemberTypes MemberType => MemberTypes.Constructor;

    public object Invoke(object[] parameters) => Invoke(BindingFlags.Default, null, parameters, null);

    public object Invoke(BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture)
    {
        if (Scope.IsAbstract) throw new MemberAccessException("Cannot create an instance of " + Scope + " because it is an abstract class.");
        return Call(null, invokeAttr, parameters);
    }

    public static bool operator ==(ConstructorInfo left, ConstructorInfo right) => Equals(left, right);
    public static bool operator !=(ConstructorInfo left, ConstructorInfo right) => !Equals(left, right);
}
