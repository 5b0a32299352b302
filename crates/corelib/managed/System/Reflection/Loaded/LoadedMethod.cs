// A method or constructor that the loader has loaded. Each `MethodInfo` is a view of one, from some reflected type.
using System.Globalization;

namespace System.Reflection;

internal interface IMethodView : ILoadedMember
{
    LoadedMethod Method { get; }
}

internal sealed class LoadedMethod
{
    public readonly nint Id;
    public readonly RuntimeType Owner;
    public readonly MetadataRow Row;
    public readonly MethodAttributes Flags;
    private Type[] signature;

    public LoadedMethod(nint id)
    {
        Id = id;
        Owner = RuntimeType.FromId(TypeSystem.MethodOwner(id, out int token));
        Row = new MetadataRow(Owner.Row.Image, token);
        Flags = TypeSystem.MethodFlags(id);
    }

    public string Name => field ??= TypeSystem.MethodName(Id);
    public Type ReturnType => Signature[0];
    public Type[] ParameterTypes => field ??= Signature[1..];
    public Type[] Arguments => field ??= RuntimeType.FromIds(TypeSystem.MethodArguments(Id));
    public AttributeSet Attributes => field ??= new AttributeSet(Row, PseudoAttributes.Of(this));
    public Invocation Invocation => field ??= new Invocation(this);
    public MethodBase Info => field ??= ViewFrom(Owner);

    public bool IsStatic => (Flags & MethodAttributes.Static) != 0;
    public bool IsVirtual => (Flags & MethodAttributes.Virtual) != 0;
    public bool IsPublic => (Flags & MethodAttributes.MemberAccessMask) == MethodAttributes.Public;
    public bool IsPrivate => (Flags & MethodAttributes.MemberAccessMask) == MethodAttributes.Private;
    public bool IsConstructor => Name is ".ctor" or ".cctor";
    public bool IsOpen => Owner.ContainsGenericParameters || Type.AnyIsOpen(Arguments);
    public bool CanLoadSignature => signature is not null || TypeSystem.CanLoadSignature(Id);

    // It without the type arguments that it may have been given.
    public LoadedMethod Definition => Row.IsNull ? this : Owner.Members.OwnMethodAt(Row.Token);

    // It as it was written: without its owner's type arguments too.
    public LoadedMethod Declaration =>
        Owner.IsGenericType ? Owner.Details.Definition.Members.OwnMethodAt(Row.Token) : Definition;

    // The method of a base class that it overrides.
    public LoadedMethod Overridden => FromId(TypeSystem.Overridden(Id));

    public MethodImplAttributes ImplementationFlags =>
        Row.IsNull ? MethodImplAttributes.Runtime : (MethodImplAttributes)Row.Value(Column.MethodImplFlags);

    public CallingConventions CallingConvention
    {
        get
        {
            const int VarArgKind = 5;
            bool isVarArg = !Row.IsNull && TypeSystem.Convention(Row.Image, Row.Token, []) == VarArgKind;
            CallingConventions receiver = IsStatic ? 0 : CallingConventions.HasThis;
            return receiver | (isVarArg ? CallingConventions.VarArgs : CallingConventions.Standard);
        }
    }

    // Null for a global method.
    public Type DeclaringType => Owner.Row.Number == 1 && !Owner.IsGenericParameter ? null : Owner;

    private Type[] Signature => signature ??= RuntimeType.FromIds(TypeSystem.Signature(Id));

    public static LoadedMethod FromId(nint id)
    {
        if (id == TypeSystem.None)
            return null;
        var method = new LoadedMethod(TypeSystem.ReflectedMethod(id));
        return method.Definition.Id == method.Id ? method.Definition : method;
    }

    // One whose signature cannot be loaded has no count, so it does not get in the way of its overloads.
    public bool HasParameterCount(int count) => CanLoadSignature && ParameterTypes.Length == count;
    public LoadedMethod ImplementationIn(RuntimeType receiver) => FromId(TypeSystem.Implementation(Id, receiver.Id));

    public MethodBase SeenFrom(RuntimeType reflected) =>
        reflected is null || reflected == Owner || !reflected.IsSubclassOf(Owner) ? Info : ViewFrom(reflected);

    public ParameterInfo[] DescribeParameters(MemberInfo member, int count)
    {
        var parameters = new ParameterInfo[count];
        for (int i = 0; i < count; i++)
            parameters[i] = new RuntimeParameterInfo(member, this, i);
        return parameters;
    }

    public object Invoke(object target, BindingFlags flags, Binder binder, object[] arguments, CultureInfo culture)
    {
        Invocation invocation = Invocation;
        if (!IsStatic && target is null)
            throw new TargetException("Non-static method requires a target.");
        if (!IsStatic && !Owner.IsInstanceOfType(target))
            throw new TargetException($"Object type {Owner} does not match target type {target.GetType()}.");
        return invocation.Call(target, flags, binder, arguments, culture);
    }

    private MethodBase ViewFrom(RuntimeType reflected) =>
        IsConstructor ? new RuntimeConstructorInfo(this) : new RuntimeMethodInfo(this, reflected);
}
