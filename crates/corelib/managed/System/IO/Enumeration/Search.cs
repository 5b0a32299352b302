// The searches by pattern that Directory and DirectoryInfo offer.
using System.Collections.Generic;

namespace System.IO.Enumeration;

internal enum Sought { Files, Directories, Both }

internal static class Search
{
    public static IEnumerable<string> Paths(string path, string pattern, Sought sought, EnumerationOptions options) =>
        Find(path, pattern, sought, options, (ref entry) => entry.ToSpecifiedFullPath());

    public static IEnumerable<T> Infos<T>(string path, string pattern, Sought sought, EnumerationOptions options)
        where T : FileSystemInfo =>
        Find(path, pattern, sought, options, (ref entry) => (T)entry.ToFileSystemInfo());

    private static FileSystemEnumerable<T> Find<T>(
        string path, string searchPattern, Sought sought, EnumerationOptions options,
        FileSystemEnumerable<T>.FindTransform transform)
    {
        ArgumentNullException.ThrowIfNull(path);
        if (Path.IsPathRooted(Throw.IfNull(searchPattern)))
            Throw.Argument("Second path fragment must not be a drive or UNC name.", "expression");
        if (searchPattern.Contains('\0'))
            Throw.Argument("Null character in path.", searchPattern);
        string directory = Path.Join(path, Path.GetDirectoryName(searchPattern.AsSpan()).ToString());
        bool isWin32 = options.MatchType == MatchType.Win32;
        bool ignoreCase = options.MatchCasing == MatchCasing.CaseInsensitive;
        string expression = Path.GetFileName(searchPattern);
        if (isWin32)
            expression = Win32Expression(expression);
        return new FileSystemEnumerable<T>(directory, transform, options)
        {
            ShouldIncludePredicate = (ref entry) =>
                (sought == Sought.Both || entry.IsDirectory == (sought == Sought.Directories)) &&
                FileSystemName.Matches(expression, entry.FileName, ignoreCase, isWin32),
        };
    }

    // The characters that are special in the translated form are ordinary in a Unix name.
    private static string Win32Expression(string pattern)
    {
        if (pattern is "" or "." or "*.*")
            return "*";
        foreach (string special in (ReadOnlySpan<string>)["\\", "\"", "<", ">"])
            pattern = pattern.Replace(special, "\\" + special);
        return FileSystemName.TranslateWin32Expression(pattern);
    }
}
