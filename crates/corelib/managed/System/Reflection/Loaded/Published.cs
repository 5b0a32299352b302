// Has the library's types look to reflection as .NET's do: members in the same order, and serializable alike.
using System.Runtime.CompilerServices;

namespace System.Reflection;

internal static class Published
{
    public static bool IsSerializable(RuntimeType type) => Covers(type) && IsSerializable(type.Row.Token);

    // Takes all the rows that a type has in a table, in the order of its image.
    public static T[] InOrder<T>(RuntimeType type, MetadataTable table, T[] members) where T : class =>
        members.Length > 1 && Covers(type) ? Sorted(members, Ranks(type.Row.Token, table)) : members;

    // Properties and events come in the order of their accessors.
    public static Accessors[] InOrder(RuntimeType type, Accessors[] members)
    {
        if (members.Length < 2 || !Covers(type))
            return members;
        int[] methodRanks = Ranks(type.Row.Token, MetadataTable.MethodDef);
        int firstToken = type.Members.OwnMethod(0).Row.Token;
        return Sorted(members, Array.ConvertAll(members, RankOf));

        int RankOf(Accessors member) => (member.First ?? member.Second) is { } accessor
            ? methodRanks[accessor.Method.Row.Token - firstToken]
            : int.MaxValue;
    }

    private static bool Covers(RuntimeType type) =>
        type.Row is { Table: MetadataTable.TypeDef, IsNull: false } row && row.Image == Images.LibraryId;

    private static T[] Sorted<T>(T[] members, int[] ranks) where T : class
    {
        // A sort of plain numbers is a native, so no sorting code has to be translated.
        var keys = new long[members.Length];
        for (int i = 0; i < keys.Length; i++)
            keys[i] = ((long)ranks[i] << 32) + i;
        Array.Sort(keys);
        var sorted = new T[members.Length];
        for (int i = 0; i < sorted.Length; i++)
            sorted[i] = members[(int)keys[i]];
        return sorted;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern bool IsSerializable(int token);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int[] Ranks(int token, MetadataTable table);
}
