// Tuples seen as lists of objects, and all that Tuple and ValueTuple do alike in that view.
using System.Collections;

namespace System.Runtime.CompilerServices;

public interface ITuple
{
    object this[int index] { get; }
    int Length { get; }
}

internal interface ITupleMixin : ITuple, IStructuralEquatable, IStructuralComparable, IComparable
{
    /// The fields, of which an eighth is a tuple of the rest.
    object[] Fields { get; }

    int ITuple.Length => Fields is { Length: 8 } fields ? 7 + (fields[7] is ITuple rest ? rest.Length : 1) : Fields.Length;
    object ITuple.this[int index] => index >= 7 && Fields is [_, _, _, _, _, _, _, ITuple rest] ? rest[index - 7] : Fields[index];

    int IComparable.CompareTo(object other) => CompareTo(other, Comparer.Default);

    int IStructuralComparable.CompareTo(object other, IComparer comparer)
    {
        if (other == null) return 1;
        if (other.GetType() != GetType()) Throw.Argument($"Argument must be of type {GetType()}.", "other");
        object[] left = Fields, right = ((ITupleMixin)other).Fields;
        for (int i = 0; i < left.Length; i++)
            if (comparer.Compare(left[i], right[i]) is not 0 and var order) return order;
        return 0;
    }

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer)
    {
        if (other?.GetType() != GetType()) return false;
        object[] left = Fields, right = ((ITupleMixin)other).Fields;
        for (int i = 0; i < left.Length; i++)
            if (!comparer.Equals(left[i], right[i])) return false;
        return true;
    }

    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer)
    {
        var hash = new HashCode();
        foreach (object item in Fields) hash.Add(item == null ? 0 : comparer.GetHashCode(item));
        return hash.ToHashCode();
    }

    static string Format(ITuple tuple)
    {
        var items = new string[tuple.Length];
        for (int i = 0; i < items.Length; i++) items[i] = tuple[i]?.ToString();
        return "(" + string.Join(", ", items) + ")";
    }
}
