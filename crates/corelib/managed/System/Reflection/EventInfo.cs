// What any implementation of an event can be asked.
namespace System.Reflection;

public abstract class EventInfo : MemberInfo
{
    protected EventInfo() { }

    public override MemberTypes MemberType => MemberTypes.Event;
    public abstract EventAttributes Attributes { get; }
    public bool IsSpecialName => (Attributes & EventAttributes.SpecialName) != 0;
    public virtual bool IsMulticast => typeof(MulticastDelegate).IsAssignableFrom(EventHandlerType);

    public virtual Type EventHandlerType =>
        Array.Find(AddMethod.ParameterTypes, type => type.IsSubclassOf(typeof(Delegate)));

    public virtual MethodInfo AddMethod => GetAddMethod(true);
    public virtual MethodInfo RemoveMethod => GetRemoveMethod(true);
    public virtual MethodInfo RaiseMethod => GetRaiseMethod(true);

    public abstract MethodInfo GetAddMethod(bool nonPublic);
    public abstract MethodInfo GetRemoveMethod(bool nonPublic);
    public abstract MethodInfo GetRaiseMethod(bool nonPublic);
    public virtual MethodInfo[] GetOtherMethods(bool nonPublic) => throw Subclass.MustImplement();
    public MethodInfo GetAddMethod() => GetAddMethod(false);
    public MethodInfo GetRemoveMethod() => GetRemoveMethod(false);
    public MethodInfo GetRaiseMethod() => GetRaiseMethod(false);
    public MethodInfo[] GetOtherMethods() => GetOtherMethods(false);

    public virtual void AddEventHandler(object target, Delegate handler) =>
        Require(GetAddMethod(false), "add").Invoke(target, [handler]);

    public virtual void RemoveEventHandler(object target, Delegate handler) =>
        Require(GetRemoveMethod(false), "remove").Invoke(target, [handler]);

    public override bool Equals(object obj) => base.Equals(obj);
    public override int GetHashCode() => base.GetHashCode();

    public static bool operator ==(EventInfo left, EventInfo right) => Equals(left, right);
    public static bool operator !=(EventInfo left, EventInfo right) => !Equals(left, right);

    private static MethodInfo Require(MethodInfo accessor, string verb) =>
        accessor ?? throw new InvalidOperationException(
            $"Cannot {verb} the event handler since no public {verb} method exists for the event.");
}
