// A loaded event, as seen from the type that it was found through.
using System.Collections.Generic;

namespace System.Reflection;

internal sealed class RuntimeEventInfo(MetadataRow row, Accessors accessors) : EventInfo, ILoadedMember
{
    public MetadataRow Row => row;
    public Accessors Accessors => accessors;
    public AttributeSet OwnAttributes => field ??= new AttributeSet(row);
    public override string Name => field ??= row.Text(Column.EventName);
    public override EventAttributes Attributes => (EventAttributes)row.Value(Column.EventFlags);
    public override Type DeclaringType => accessors.Owner;
    public override Type ReflectedType => accessors.Reflected;
    public override Module Module => accessors.Owner.Module;
    public override int MetadataToken => Module.TokenOf(row);
    public override bool IsCollectible => accessors.Owner.IsCollectible;

    public override Type EventHandlerType =>
        (Type)row.Follow(Column.EventType).Resolve(DeclaringType.GetGenericArguments());

    public IAttributeOwner Ancestor =>
        accessors.Overridden(members => members.Events, Name, member => ((RuntimeEventInfo)member).Accessors);

    public override object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);
    public override bool IsDefined(Type attributeType, bool inherit) => this.HasAttribute(attributeType, false);
    public override IList<CustomAttributeData> GetCustomAttributesData() => OwnAttributes.Data();

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        this.CreateAttributes(attributeType, false);

    public override MethodInfo GetAddMethod(bool nonPublic) => Accessors.Visible(accessors.First, nonPublic);
    public override MethodInfo GetRemoveMethod(bool nonPublic) => Accessors.Visible(accessors.Second, nonPublic);
    public override MethodInfo GetRaiseMethod(bool nonPublic) => Accessors.Visible(accessors.Raiser, nonPublic);
    public override MethodInfo[] GetOtherMethods(bool nonPublic) => accessors.Others(nonPublic);
    public override bool HasSameMetadataDefinitionAs(MemberInfo other) => this.HasSameRowAs(other);

    public override bool Equals(object obj) =>
        obj is RuntimeEventInfo other && row.IsSameAs(other.Row) && ReflectedType == other.ReflectedType;

    public override int GetHashCode() => DeclaringType.GetHashCode() + row.Token;
    public override string ToString() => Spelling.Brief(EventHandlerType) + " " + Name;
}
