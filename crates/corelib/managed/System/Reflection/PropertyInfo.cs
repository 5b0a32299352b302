// Properties and events: members that stand for a pair of accessor methods.
namespace System.Reflection;

internal readonly struct Accessors
{
    // The getter and the setter, or the adder and the remover.
    public readonly MethodInfo First, Second;

    public Accessors(RuntimeType owner, int token)
    {
        int[] methods = Metadata.Children(owner.Id, token, MetadataTable.MethodDef);
        First = methods[0] == 0 ? null : new MethodInfo(owner, methods[0], Metadata.None);
        Second = methods[1] == 0 ? null : new MethodInfo(owner, methods[1], Metadata.None);
    }

    public MethodInfo Any => First ?? Second;
    public MethodAttributes Access => (Second is { IsPublic: true } ? Second : Any)?.Attributes ?? 0;

    public static MethodInfo Visible(MethodInfo accessor, bool nonPublic) => nonPublic || accessor is { IsPublic: true } ? accessor : null;
}

public class PropertyInfo : MemberInfo
{
    private readonly Accessors accessors;

    internal PropertyInfo(RuntimeType owner, int token)
    {
        Scope = owner;
        MetadataToken = token;
        accessors = new Accessors(owner, token);
    }

    public override MemberTypes MemberType => MemberTypes.Property;
    public override int MetadataToken { get; }
    public MethodInfo GetMethod => accessors.First;
    public MethodInfo SetMethod => accessors.Second;
    public bool CanRead => GetMethod is not null;
    public bool CanWrite => SetMethod is not null;
    public Type PropertyType => GetMethod?.ReturnType ?? SetMethod.ParameterTypes[^1];

    internal override RuntimeType Scope { get; }
    internal override MethodAttributes Access => accessors.Access;
    internal override MemberInfo Parent => accessors.Any.Parent?.Scope.Members<PropertyInfo>(Name, Type.Everything).Find(Hides);
    internal Type[] IndexTypes => GetMethod?.ParameterTypes ?? SetMethod.ParameterTypes[..^1];

    public MethodInfo GetGetMethod() => GetGetMethod(false);
    public MethodInfo GetGetMethod(bool nonPublic) => Accessors.Visible(GetMethod, nonPublic);
    public MethodInfo GetSetMethod() => GetSetMethod(false);
    public MethodInfo GetSetMethod(bool nonPublic) => Accessors.Visible(SetMethod, nonPublic);
    public MethodInfo[] GetAccessors() => GetAccessors(false);
    public MethodInfo[] GetAccessors(bool nonPublic) => Array.FindAll([GetGetMethod(nonPublic), GetSetMethod(nonPublic)], method => method is not null);
    public ParameterInfo[] GetIndexParameters() => GetMethod?.GetParameters() ?? SetMethod.GetParameters()[..^1];

    public object GetValue(object obj) => GetValue(obj, null);
    public object GetValue(object obj, BindingFlags invokeAttr, Binder binder, object[] index, Globalization.CultureInfo culture) => GetValue(obj, index);
    public object GetValue(object obj, object[] index) => (GetMethod ?? throw new ArgumentException("Property Get method was not found.")).Invoke(obj, index);
    public void SetValue(object obj, object value) => SetValue(obj, value, null);

    public void SetValue(object obj, object value, object[] index) =>
        (SetMethod ?? throw new ArgumentException("Property set method not found.")).Invoke(obj, index == null ? [value] : [.. index, value]);

    public override string ToString() =>
        Brief(PropertyType) + " " + Name + (IndexTypes.Length == 0 ? "" : " [" + string.Join(", ", Array.ConvertAll(IndexTypes, Brief)) + "]");

    public static bool operator ==(PropertyInfo left, PropertyInfo right) => Equals(left, right);
    public static bool operator !=(PropertyInfo left, PropertyInfo right) => !Equals(left, right);

    internal override bool Hides(MemberInfo other) =>
        other is PropertyInfo property && PropertyType == property.PropertyType && Overloads.SameTypes(IndexTypes, property.IndexTypes);
}

public class EventInfo : MemberInfo
{
    private readonly Accessors accessors;

    internal EventInfo(RuntimeType owner, int token)
    {
        Scope = owner;
        MetadataToken = token;
        accessors = new Accessors(owner, token);
    }

    public override MemberTypes MemberType => MemberTypes.Event;
    public override int MetadataToken { get; }
    public MethodInfo AddMethod => accessors.First;
    public MethodInfo RemoveMethod => accessors.Second;
    public Type EventHandlerType => AddMethod.ParameterTypes[0];

    internal override RuntimeType Scope { get; }
    internal override MethodAttributes Access => accessors.Access;

    public MethodInfo GetAddMethod() => GetAddMethod(false);
    public MethodInfo GetAddMethod(bool nonPublic) => Accessors.Visible(AddMethod, nonPublic);
    public MethodInfo GetRemoveMethod() => GetRemoveMethod(false);
    public MethodInfo GetRemoveMethod(bool nonPublic) => Accessors.Visible(RemoveMethod, nonPublic);
    public void AddEventHandler(object target, Delegate handler) => AddMethod.Invoke(target, [handler]);
    public void RemoveEventHandler(object target, Delegate handler) => RemoveMethod.Invoke(target, [handler]);

    public override string ToString() => Brief(EventHandlerType) + " " + Name;

    public static bool operator ==(EventInfo left, EventInfo right) => Equals(left, right);
    public static bool operator !=(EventInfo left, EventInfo right) => !Equals(left, right);

    internal override bool Hides(MemberInfo other) => true;
}
