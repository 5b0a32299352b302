// Relations between sets of any kind. Where both operands are sets, they have the same idea of equality.
namespace System.Collections.Generic;

internal static class Sets
{
    public static IEnumerable<T> Operand<T>(IEnumerable<T> other) => other ?? throw new ArgumentNullException("other");

    public static bool IsSubset<T>(IReadOnlySet<T> part, IReadOnlySet<T> whole) => part.Count <= whole.Count && ContainsAll(whole, part);
    public static bool IsProperSubset<T>(IReadOnlySet<T> part, IReadOnlySet<T> whole) => part.Count < whole.Count && ContainsAll(whole, part);
    public static bool AreEqual<T>(IReadOnlySet<T> left, IReadOnlySet<T> right) => left.Count == right.Count && ContainsAll(left, right);
    public static bool ContainsAll<T>(IReadOnlySet<T> set, IEnumerable<T> items) => !AnyHasMembership(set, items, false);
    public static bool ContainsAny<T>(IReadOnlySet<T> set, IEnumerable<T> items) => AnyHasMembership(set, items, true);

    /// Compares sets by their members.
    public static IEqualityComparer<TSet> Comparer<TSet, T>(IEqualityComparer<T> members) where TSet : class, IReadOnlySet<T> =>
        EqualityComparer<TSet>.Create((x, y) => x == y || x != null && y != null && x.SetEquals(y), set =>
        {
            int hash = 0;
            if (set != null)
                foreach (T item in set) hash ^= Natural.Hash(item, members);
            return hash;
        });

    private static bool AnyHasMembership<T>(IReadOnlySet<T> set, IEnumerable<T> items, bool isMember)
    {
        foreach (T item in Operand(items))
            if (set.Contains(item) == isMember) return true;
        return false;
    }
}
