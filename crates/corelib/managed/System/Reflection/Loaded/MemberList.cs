// Members of one kind, nearest first, each with the binding flags that a search must have to see it.
using System.Collections.Generic;

namespace System.Reflection;

internal sealed class MemberList
{
    private readonly List<Entry> entries = [];
    // The first entry of each name. The others follow from it.
    private readonly Dictionary<string, Entry> byName = [];

    public void Add(MemberInfo member, bool isPublic, bool isStatic, bool isInherited)
    {
        BindingFlags needs = isPublic ? BindingFlags.Public : BindingFlags.NonPublic;
        needs |= isStatic ? BindingFlags.Static : BindingFlags.Instance;
        // Here, and only here, the flag means that a search does not have it.
        if (isInherited)
            needs |= BindingFlags.DeclaredOnly | (isStatic ? BindingFlags.FlattenHierarchy : 0);
        Add(member, needs);
    }

    public void Add(MemberInfo member, BindingFlags needs)
    {
        var entry = new Entry(member, needs);
        entries.Add(entry);
        if (byName.TryGetValue(member.Name, out Entry first))
            first.Append(entry);
        else
            byName[member.Name] = entry;
    }

    public bool Holds(string name, Predicate<MemberInfo> isWanted) =>
        byName.ContainsKey(name) && Find(name, Type.Everything | BindingFlags.FlattenHierarchy).Exists(isWanted);

    // A null name matches all. If `allowsStar`, so does a star at its end for the rest of a name.
    public List<MemberInfo> Find(string name, BindingFlags flags, bool allowsStar = false)
    {
        var found = new List<MemberInfo>();
        bool ignoresCase = (flags & BindingFlags.IgnoreCase) != 0;
        bool hasStar = allowsStar && name is [.., '*'];
        if (name is not null && !ignoresCase && !hasStar)
        {
            byName.TryGetValue(name, out Entry named);
            for (; named is not null; named = named.Namesake)
                named.AddIfSeen(found, flags);
            return found;
        }
        StringComparison comparison = ignoresCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
        foreach (Entry entry in entries)
        {
            if (name is null || MemberFilters.Matches(entry.Member.Name, name, comparison))
                entry.AddIfSeen(found, flags);
        }
        return found;
    }

    public T[] All<T>(BindingFlags flags) where T : MemberInfo => ToArray<T>(Find(null, flags));

    public static T[] ToArray<T>(List<MemberInfo> members) where T : MemberInfo
    {
        var array = new T[members.Count];
        for (int i = 0; i < array.Length; i++)
            array[i] = (T)members[i];
        return array;
    }

    private sealed class Entry(MemberInfo member, BindingFlags needs)
    {
        public readonly MemberInfo Member = member;
        public Entry Namesake;
        private Entry lastNamesake;

        public void Append(Entry namesake)
        {
            (lastNamesake ?? this).Namesake = namesake;
            lastNamesake = namesake;
        }

        public void AddIfSeen(List<MemberInfo> found, BindingFlags flags)
        {
            if (((flags ^ BindingFlags.DeclaredOnly) & needs) == needs)
                found.Add(Member);
        }
    }
}
