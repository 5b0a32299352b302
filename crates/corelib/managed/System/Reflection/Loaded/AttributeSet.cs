// The custom attributes of one row, and searches that take in those which it inherits.
using System.Collections.Generic;

namespace System.Reflection;

internal interface IAttributeOwner
{
    AttributeSet OwnAttributes { get; }

    // What it overrides or derives from.
    IAttributeOwner Ancestor { get; }
}

internal sealed class AttributeSet
{
    private readonly List<RuntimeAttributeData> entries;
    private readonly List<MetadataRow> unloadable;

    public AttributeSet(MetadataRow owner, List<RuntimeAttributeData> implied = null)
    {
        entries = implied ?? [];
        foreach (MetadataRow row in owner.Children(MetadataTable.CustomAttribute))
        {
            nint constructor = TypeSystem.AttributeConstructor(row.Image, row.Token, insists: false);
            if (constructor == TypeSystem.None)
                (unloadable ??= []).Add(row);
            else
                entries.Add(new RuntimeAttributeData(LoadedMethod.FromId(constructor), row));
        }
    }

    public IList<CustomAttributeData> Data() => Array.AsReadOnly<CustomAttributeData>([.. Matching(typeof(object))]);

    public List<RuntimeAttributeData> Matching(Type wanted)
    {
        // An attribute that cannot be loaded is of no type that the caller can name, so it fails only a search for all.
        bool wantsAll = wanted == typeof(object) || wanted == typeof(Attribute);
        bool wantsFamily = !wantsAll && wanted is { IsAbstract: true, Namespace: not null };
        if (wantsAll)
            unloadable?.ForEach(row => TypeSystem.AttributeConstructor(row.Image, row.Token, insists: true));
        else if (wantsFamily)
            unloadable?.ForEach(row => RefuseIfBeside(wanted, () => row.Follow(Column.AttributeConstructor).Resolve()));
        var found = new List<RuntimeAttributeData>();
        foreach (RuntimeAttributeData entry in entries)
        {
            if (IsKindOf(entry.AttributeType, wanted))
                found.Add(entry);
            else if (wantsFamily)
                RefuseIfBeside(wanted, () => entry.Constructor);
        }
        return found;
    }

    // What is missing from the namespace of an abstract class may well derive from it. To pass over an attribute that
    // is or extends such a class, a ValidationAttribute for example, would be to accept what it forbids.
    private static void RefuseIfBeside(Type wanted, Func<MemberInfo> loadConstructor)
    {
        try
        {
            Type type = loadConstructor().DeclaringType;
            while (type is not null)
                type = type.BaseType;
        }
        catch (Exception failure) when (!failure.Message.Contains(wanted.Namespace + ".", StringComparison.Ordinal))
        {
        }
    }

    private static bool IsKindOf(Type type, Type wanted)
    {
        if (!wanted.IsGenericTypeDefinition)
            return wanted.IsAssignableFrom(type);
        return type is not null
            && ((type.IsGenericType && type.GetGenericTypeDefinition() == wanted) || IsKindOf(type.BaseType, wanted));
    }
}

internal static class AttributeSearch
{
    public static bool HasAttribute(this IAttributeOwner owner, Type attributeType, bool inherit) =>
        Find(owner, attributeType, inherit).Count > 0;

    public static object[] CreateAttributes(this IAttributeOwner owner, Type attributeType, bool inherit)
    {
        List<RuntimeAttributeData> found = Find(owner, attributeType, inherit);
        Type element = attributeType.IsValueType ? typeof(object)
            : attributeType.ContainsGenericParameters ? typeof(Attribute)
            : attributeType;
        var attributes = (object[])Array.CreateInstance(element, found.Count);
        for (int i = 0; i < attributes.Length; i++)
            attributes[i] = found[i].Create();
        return attributes;
    }

    private static List<RuntimeAttributeData> Find(IAttributeOwner owner, Type attributeType, bool inherit)
    {
        RuntimeType wanted = RuntimeType.Require(attributeType, nameof(attributeType));
        List<RuntimeAttributeData> found = owner.OwnAttributes.Matching(wanted);
        if (!inherit)
            return found;
        for (IAttributeOwner ancestor = owner.Ancestor; ancestor is not null; ancestor = ancestor.Ancestor)
        {
            foreach (RuntimeAttributeData entry in ancestor.OwnAttributes.Matching(wanted))
            {
                if (entry.Usage.Inherited && (entry.Usage.AllowMultiple || !found.Exists(entry.HasSameTypeAs)))
                    found.Add(entry);
            }
        }
        return found;
    }
}
