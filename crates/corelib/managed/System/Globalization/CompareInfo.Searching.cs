// The overloads with which a CompareInfo searches.
using System.Text;
using Text16 = System.ReadOnlySpan<char>;

namespace System.Globalization;

public sealed partial class CompareInfo
{
    private Collation Searching(CompareOptions options) => With(options, SearchOptions);

    public bool IsPrefix(string source, string prefix) => IsPrefix(source, prefix, CompareOptions.None);

    public bool IsPrefix(string source, string prefix, CompareOptions options) =>
        IsPrefix(Throw.IfNull(source), Throw.IfNull(prefix), options, out _);

    public bool IsPrefix(Text16 source, Text16 prefix, CompareOptions options = 0) =>
        IsPrefix(source, prefix, options, out _);

    public bool IsPrefix(Text16 source, Text16 prefix, CompareOptions options, out int matchLength) =>
        Searching(options).Find(source, prefix, Place.Start, out matchLength) >= 0;

    public bool IsSuffix(string source, string suffix) => IsSuffix(source, suffix, CompareOptions.None);

    public bool IsSuffix(string source, string suffix, CompareOptions options) =>
        IsSuffix(Throw.IfNull(source), Throw.IfNull(suffix), options, out _);

    public bool IsSuffix(Text16 source, Text16 suffix, CompareOptions options = 0) =>
        IsSuffix(source, suffix, options, out _);

    public bool IsSuffix(Text16 source, Text16 suffix, CompareOptions options, out int matchLength) =>
        Searching(options).Find(source, suffix, Place.End, out matchLength) >= 0;

    public int IndexOf(Text16 source, Text16 value, CompareOptions options = 0) =>
        IndexOf(source, value, options, out _);

    public int IndexOf(Text16 source, Rune value, CompareOptions options = 0) =>
        IndexOf(source, value.ToString(), options, out _);

    public int IndexOf(Text16 source, Text16 value, CompareOptions options, out int matchLength) =>
        Searching(options).Find(source, value, Place.First, out matchLength);

    public int IndexOf(string source, char value) => IndexOf(source, value, CompareOptions.None);

    public int IndexOf(string source, char value, CompareOptions options) =>
        IndexOf(Throw.IfNull(source), [value], options, out _);

    public int IndexOf(string source, char value, int startIndex) =>
        IndexOf(source, value, startIndex, CompareOptions.None);

    public int IndexOf(string source, char value, int startIndex, CompareOptions options) =>
        IndexOf(source, value, startIndex, Throw.IfNull(source).Length - startIndex, options);

    public int IndexOf(string source, char value, int startIndex, int count) =>
        IndexOf(source, value, startIndex, count, CompareOptions.None);

    public int IndexOf(string source, char value, int startIndex, int count, CompareOptions options) =>
        Throw.IfNull(source).FindFirst(value.ToString(), startIndex, count, Searching(options));

    public int IndexOf(string source, string value) => IndexOf(source, value, CompareOptions.None);

    public int IndexOf(string source, string value, CompareOptions options) =>
        IndexOf(Throw.IfNull(source), Throw.IfNull(value), options, out _);

    public int IndexOf(string source, string value, int startIndex) =>
        IndexOf(source, value, startIndex, CompareOptions.None);

    public int IndexOf(string source, string value, int startIndex, CompareOptions options) =>
        IndexOf(source, value, startIndex, Throw.IfNull(source).Length - startIndex, options);

    public int IndexOf(string source, string value, int startIndex, int count) =>
        IndexOf(source, value, startIndex, count, CompareOptions.None);

    public int IndexOf(string source, string value, int startIndex, int count, CompareOptions options) =>
        Throw.IfNull(source).FindFirst(value, startIndex, count, Searching(options));

    public int LastIndexOf(Text16 source, Text16 value, CompareOptions options = 0) =>
        LastIndexOf(source, value, options, out _);

    public int LastIndexOf(Text16 source, Rune value, CompareOptions options = 0) =>
        LastIndexOf(source, value.ToString(), options, out _);

    public int LastIndexOf(Text16 source, Text16 value, CompareOptions options, out int matchLength) =>
        Searching(options).Find(source, value, Place.Last, out matchLength);

    public int LastIndexOf(string source, char value) => LastIndexOf(source, value, CompareOptions.None);

    public int LastIndexOf(string source, char value, CompareOptions options) =>
        LastIndexOf(Throw.IfNull(source), [value], options, out _);

    public int LastIndexOf(string source, char value, int startIndex) =>
        LastIndexOf(source, value, startIndex, CompareOptions.None);

    public int LastIndexOf(string source, char value, int startIndex, CompareOptions options) =>
        LastIndexOf(source, value, startIndex, startIndex + 1, options);

    public int LastIndexOf(string source, char value, int startIndex, int count) =>
        LastIndexOf(source, value, startIndex, count, CompareOptions.None);

    public int LastIndexOf(string source, char value, int startIndex, int count, CompareOptions options) =>
        Throw.IfNull(source).FindLast(value.ToString(), startIndex, count, Searching(options));

    public int LastIndexOf(string source, string value) => LastIndexOf(source, value, CompareOptions.None);

    public int LastIndexOf(string source, string value, CompareOptions options) =>
        LastIndexOf(Throw.IfNull(source), Throw.IfNull(value), options, out _);

    public int LastIndexOf(string source, string value, int startIndex) =>
        LastIndexOf(source, value, startIndex, CompareOptions.None);

    public int LastIndexOf(string source, string value, int startIndex, CompareOptions options) =>
        LastIndexOf(source, value, startIndex, startIndex + 1, options);

    public int LastIndexOf(string source, string value, int startIndex, int count) =>
        LastIndexOf(source, value, startIndex, count, CompareOptions.None);

    public int LastIndexOf(string source, string value, int startIndex, int count, CompareOptions options) =>
        Throw.IfNull(source).FindLast(value, startIndex, count, Searching(options));
}
