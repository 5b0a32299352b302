// The methods behind a loaded property or event, as far as the reflected type can see them.
using System.Collections.Generic;

namespace System.Reflection;

// ECMA-335 II.23.1.12.
internal enum AccessorRole { Setter = 1, Getter = 2, Other = 4, Adder = 8, Remover = 16, Raiser = 32 }

internal sealed class Accessors
{
    public readonly MetadataRow Member;
    public readonly RuntimeType Owner;
    public readonly RuntimeType Reflected;
    // The getter or the adder, and the setter or the remover.
    public readonly RuntimeMethodInfo First;
    public readonly RuntimeMethodInfo Second;
    public readonly RuntimeMethodInfo Raiser;
    private readonly List<MethodInfo> others = [];

    public Accessors(MetadataRow member, RuntimeType owner, RuntimeType reflected)
    {
        Member = member;
        Owner = owner;
        Reflected = reflected;
        foreach (MetadataRow link in member.Children(MetadataTable.MethodSemantics))
        {
            int token = MetadataRow.NullToken(MetadataTable.MethodDef) | link.Value(Column.SemanticsMethod);
            LoadedMethod method = owner.Members.OwnMethodAt(token);
            if (method.IsPrivate && owner != reflected)
                continue;
            IsPublic |= method.IsPublic;
            IsStatic |= method.IsStatic;
            Any = true;
            var view = (RuntimeMethodInfo)method.SeenFrom(reflected);
            switch ((AccessorRole)link.Value(Column.SemanticsRole))
            {
                case AccessorRole.Getter or AccessorRole.Adder:
                    First = view;
                    break;
                case AccessorRole.Setter or AccessorRole.Remover:
                    Second = view;
                    break;
                case AccessorRole.Raiser:
                    Raiser = view;
                    break;
                default:
                    others.Add(view);
                    break;
            }
        }
    }

    public bool Any { get; }
    public bool IsPublic { get; }
    public bool IsStatic { get; }

    public static MethodInfo Visible(MethodInfo accessor, bool nonPublic) =>
        nonPublic || accessor is { IsPublic: true } ? accessor : null;

    public MethodInfo[] Others(bool nonPublic) => others.FindAll(other => nonPublic || other.IsPublic).ToArray();

    // The property or event of a base class whose accessor the one here overrides.
    public IAttributeOwner Overridden(
        Func<MemberCache, MemberList> kind, string name, Func<MemberInfo, Accessors> accessorsOf)
    {
        if ((First ?? Second)?.Method.Overridden is not { } overridden)
            return null;
        return (IAttributeOwner)kind(overridden.Owner.Members).Find(name, Type.AllDeclared).Find(member =>
            accessorsOf(member).First?.Method.Id == overridden.Id
                || accessorsOf(member).Second?.Method.Id == overridden.Id);
    }
}
