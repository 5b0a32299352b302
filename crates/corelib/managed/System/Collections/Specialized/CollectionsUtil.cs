// Untyped dictionaries whose string keys ignore case.
namespace System.Collections.Specialized;

public class CollectionsUtil
{
    public static Hashtable CreateCaseInsensitiveHashtable() => new(StringComparer.CurrentCultureIgnoreCase);

    public static Hashtable CreateCaseInsensitiveHashtable(int capacity) =>
        new(capacity, StringComparer.CurrentCultureIgnoreCase);

    public static Hashtable CreateCaseInsensitiveHashtable(IDictionary d) =>
        new(d, StringComparer.CurrentCultureIgnoreCase);

    public static SortedList CreateCaseInsensitiveSortedList() => new(CaseInsensitiveComparer.Default);
}
