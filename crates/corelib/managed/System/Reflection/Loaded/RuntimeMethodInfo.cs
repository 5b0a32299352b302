// A loaded method or constructor, as seen from the type that it was found through.
using System.Collections.Generic;
using System.Globalization;

namespace System.Reflection;

internal sealed class RuntimeMethodInfo(LoadedMethod method, RuntimeType reflected) : MethodInfo, IMethodView
{
    public IAttributeOwner Ancestor => (IAttributeOwner)method.Overridden?.Info;
    public override Type ReflectedType => DeclaringType is null ? null : reflected;
    public override Type ReturnType => method.ReturnType;
    public override ParameterInfo ReturnParameter => field ??= new RuntimeParameterInfo(this, method, -1);
    public override ICustomAttributeProvider ReturnTypeCustomAttributes => ReturnParameter;
    public override bool IsGenericMethod => method.Arguments.Length > 0;
    public override bool IsGenericMethodDefinition => IsGenericMethod && method.Definition.Id == method.Id;

    public LoadedMethod Method => method;
    public MetadataRow Row => method.Row;
    public AttributeSet OwnAttributes => method.Attributes;
    public override string Name => method.Name;
    public override Type DeclaringType => method.DeclaringType;
    public override Module Module => method.Owner.Module;
    public override int MetadataToken => Module.TokenOf(Row);
    public override MethodAttributes Attributes => method.Flags;
    public override CallingConventions CallingConvention => method.CallingConvention;
    public override RuntimeMethodHandle MethodHandle => RuntimeMethodHandle.FromIntPtr(method.Id);
    public override bool ContainsGenericParameters => method.IsOpen;
    public override bool IsCollectible => method.Owner.IsCollectible;
    public override bool IsSecurityCritical => true;
    public override bool IsSecuritySafeCritical => false;
    public override bool IsSecurityTransparent => false;

    internal override Type[] ParameterTypes => method.ParameterTypes;
    private ParameterInfo[] Parameters => field ??= method.DescribeParameters(this, ParameterTypes.Length);

    public override ParameterInfo[] GetParameters() => (ParameterInfo[])Parameters.Clone();
    public override MethodImplAttributes GetMethodImplementationFlags() => method.ImplementationFlags;
    public override MethodBody GetMethodBody() => RuntimeMethodBody.Of(method);
    public override bool HasSameMetadataDefinitionAs(MemberInfo other) => this.HasSameRowAs(other);
    public override object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);
    public override bool IsDefined(Type attributeType, bool inherit) => this.HasAttribute(attributeType, inherit);
    public override IList<CustomAttributeData> GetCustomAttributesData() => OwnAttributes.Data();

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        this.CreateAttributes(attributeType, inherit);

    public override Type[] GetGenericArguments() => (Type[])method.Arguments.Clone();
    public override Delegate CreateDelegate(Type delegateType) => Delegate.CreateDelegate(delegateType, this);

    public override Delegate CreateDelegate(Type delegateType, object target) =>
        Delegate.CreateDelegate(delegateType, target, this);

    public override MethodInfo GetGenericMethodDefinition() =>
        IsGenericMethod ? (MethodInfo)method.Definition.Info : throw new InvalidOperationException();

    public override MethodInfo GetBaseDefinition()
    {
        if (!method.IsVirtual || method.Owner.IsInterface)
            return this;
        LoadedMethod first = method.Definition;
        while (first.Overridden is { } overridden)
            first = overridden;
        return (MethodInfo)first.Info;
    }

    public override MethodInfo MakeGenericMethod(params Type[] typeArguments)
    {
        Type[] arguments = Type.CopyOfArguments(typeArguments);
        if (!IsGenericMethodDefinition)
        {
            Throw.InvalidOperation(
                $"{this} is not a GenericMethodDefinition. MakeGenericMethod may only be called on a "
                + "method for which MethodBase.IsGenericMethodDefinition is true.");
        }
        if (arguments.Length != method.Arguments.Length)
        {
            Throw.Argument(
                $"The type or method has {method.Arguments.Length} generic parameter(s), but {arguments.Length} "
                + "generic argument(s) were provided. A generic argument must be provided for each generic parameter.");
        }
        if (!RuntimeType.AreLoadedArguments(arguments))
            return new Emit.SymbolicMethod(this, DeclaringType, arguments);
        nint id = TypeSystem.InstantiateMethod(method.Id, RuntimeType.Ids(arguments), out int violation);
        return (MethodInfo)LoadedMethod.FromId(id)?.SeenFrom(reflected)
            ?? throw RuntimeType.ConstraintViolation(this, method.Arguments, arguments, violation);
    }

    public override object Invoke(
        object obj, BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture) =>
        method.Invoke(obj, invokeAttr, binder, parameters, culture);

    public override bool Equals(object obj) =>
        obj is RuntimeMethodInfo other && method.Id == other.Method.Id && ReflectedType == other.ReflectedType;

    public override int GetHashCode() => method.Owner.GetHashCode() + Row.Token;
    public override string ToString() => Spelling.Method(this, ReturnType);
}

internal sealed class RuntimeConstructorInfo(LoadedMethod method) : ConstructorInfo, IMethodView
{
    public IAttributeOwner Ancestor => null;
    public override Type ReflectedType => DeclaringType;

    public LoadedMethod Method => method;
    public MetadataRow Row => method.Row;
    public AttributeSet OwnAttributes => method.Attributes;
    public override string Name => method.Name;
    public override Type DeclaringType => method.DeclaringType;
    public override Module Module => method.Owner.Module;
    public override int MetadataToken => Module.TokenOf(Row);
    public override MethodAttributes Attributes => method.Flags;
    public override CallingConventions CallingConvention => method.CallingConvention;
    public override RuntimeMethodHandle MethodHandle => RuntimeMethodHandle.FromIntPtr(method.Id);
    public override bool ContainsGenericParameters => method.IsOpen;
    public override bool IsCollectible => method.Owner.IsCollectible;
    public override bool IsSecurityCritical => true;
    public override bool IsSecuritySafeCritical => false;
    public override bool IsSecurityTransparent => false;

    internal override Type[] ParameterTypes => method.ParameterTypes;
    private ParameterInfo[] Parameters => field ??= method.DescribeParameters(this, ParameterTypes.Length);

    public override ParameterInfo[] GetParameters() => (ParameterInfo[])Parameters.Clone();
    public override MethodImplAttributes GetMethodImplementationFlags() => method.ImplementationFlags;
    public override MethodBody GetMethodBody() => RuntimeMethodBody.Of(method);
    public override bool HasSameMetadataDefinitionAs(MemberInfo other) => this.HasSameRowAs(other);
    public override object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);
    public override bool IsDefined(Type attributeType, bool inherit) => this.HasAttribute(attributeType, inherit);
    public override IList<CustomAttributeData> GetCustomAttributesData() => OwnAttributes.Data();

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        this.CreateAttributes(attributeType, inherit);

    public override object Invoke(
        object obj, BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture)
    {
        if (!method.IsStatic)
            return method.Invoke(obj, invokeAttr, binder, parameters, culture);
        method.Owner.RunInitializer();
        return null;
    }

    public override object Invoke(BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture)
    {
        if (method.Owner.IsAbstract)
            throw new MemberAccessException(
                $"Cannot create an instance of {method.Owner} because it is an abstract class.");
        if (method.IsStatic)
            throw new MemberAccessException("Type initializer was not callable.");
        if (method.Owner.ContainsGenericParameters)
            throw new MemberAccessException(Activator.OpenTypeMessage(method.Owner));
        return method.Invocation.Call(null, invokeAttr, binder, parameters, culture);
    }

    public override bool Equals(object obj) => obj is RuntimeConstructorInfo other && method.Id == other.Method.Id;
    public override int GetHashCode() => method.Owner.GetHashCode() + Row.Token;
    public override string ToString() => Spelling.Method(this, typeof(void));
}
