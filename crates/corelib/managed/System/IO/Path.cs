// Unix paths as text, on every host.
using System.Collections.Generic;

namespace System.IO;

public static partial class Path
{
    public static readonly char DirectorySeparatorChar =
        '/', AltDirectorySeparatorChar = '/', VolumeSeparatorChar = '/';

    public static readonly char PathSeparator = ':';
    public static readonly char[] InvalidPathChars = ['\0'];

    public static char[] GetInvalidFileNameChars() => ['\0', '/'];
    public static char[] GetInvalidPathChars() => ['\0'];

    public static bool IsPathRooted(string path) => path is ['/', ..];
    public static bool IsPathRooted(ReadOnlySpan<char> path) => path is ['/', ..];
    public static bool IsPathFullyQualified(string path) => IsPathRooted(Throw.IfNull(path));
    public static bool IsPathFullyQualified(ReadOnlySpan<char> path) => IsPathRooted(path);
    public static bool EndsInDirectorySeparator(string path) => path is [.., '/'];
    public static bool EndsInDirectorySeparator(ReadOnlySpan<char> path) => path is [.., '/'];
    public static bool HasExtension(string path) => HasExtension(path.AsSpan());
    public static bool HasExtension(ReadOnlySpan<char> path) => !GetExtension(path).IsEmpty;

    public static string TrimEndingDirectorySeparator(string path) => path is [_, .., '/'] ? path[..^1] : path;
    public static string GetPathRoot(string path) => string.IsNullOrEmpty(path) ? null : IsPathRooted(path) ? "/" : "";
    public static string GetFileName(string path) => path?[(path.LastIndexOf('/') + 1)..];
    public static string GetFileNameWithoutExtension(string path) => GetFileName(path?[..ExtensionStart(path)]);
    public static string GetExtension(string path) => path is null ? null : GetExtension(path.AsSpan()).ToString();

    public static ReadOnlySpan<char> TrimEndingDirectorySeparator(ReadOnlySpan<char> path) =>
        path is [_, .., '/'] ? path[..^1] : path;

    public static ReadOnlySpan<char> GetPathRoot(ReadOnlySpan<char> path) => IsPathRooted(path) ? path[..1] : default;
    public static ReadOnlySpan<char> GetFileName(ReadOnlySpan<char> path) => path[(path.LastIndexOf('/') + 1)..];

    public static ReadOnlySpan<char> GetFileNameWithoutExtension(ReadOnlySpan<char> path) =>
        GetFileName(path[..ExtensionStart(path)]);

    public static ReadOnlySpan<char> GetExtension(ReadOnlySpan<char> path) =>
        path is [.., '.'] ? default : path[ExtensionStart(path)..];

    private static int ExtensionStart(ReadOnlySpan<char> path) =>
        path.LastIndexOf('.') is var dot && dot > path.LastIndexOf('/') ? dot : path.Length;

    public static string ChangeExtension(string path, string extension) =>
        string.IsNullOrEmpty(path)
            ? path
            : path[..ExtensionStart(path)] + (extension is null or ['.', ..] ? extension : "." + extension);

    public static string GetDirectoryName(string path)
    {
        if (path is null or "" or "/") return null;
        string[] parts = path[..(path.LastIndexOf('/') + 1)].Split('/', StringSplitOptions.RemoveEmptyEntries);
        return GetPathRoot(path) + string.Join('/', parts);
    }

    public static ReadOnlySpan<char> GetDirectoryName(ReadOnlySpan<char> path)
    {
        if (path is ['/']) return default;
        ReadOnlySpan<char> directory = path[..(path.LastIndexOf('/') + 1)].TrimEnd('/');
        return directory.IsEmpty ? GetPathRoot(path) : directory;
    }

    public static string Combine(string path1, string path2)
    {
        ArgumentNullException.ThrowIfNull(path1);
        return IsPathRooted(Throw.IfNull(path2)) ? path2 : Join(path1, path2);
    }

    public static string Combine(string path1, string path2, string path3) =>
        Combine(Combine(path1, path2), Throw.IfNull(path3));

    public static string Combine(string path1, string path2, string path3, string path4) =>
        Combine(Combine(path1, path2, path3), Throw.IfNull(path4));

    public static string Combine(params string[] paths) => Combine(Throw.IfNull(paths).AsSpan());

    public static string Combine(params ReadOnlySpan<string> paths) =>
        Fold(paths, (start, next) => Combine(start, Throw.IfNull(next, nameof(paths))));

    public static string Join(string path1, string path2) =>
        path1 is null or "" or [.., '/'] || path2 is null or "" or ['/', ..] ? path1 + path2 : path1 + "/" + path2;

    public static string Join(string path1, string path2, string path3) => Join(Join(path1, path2), path3);

    public static string Join(string path1, string path2, string path3, string path4) =>
        Join(Join(path1, path2, path3), path4);

    public static string Join(params string[] paths) => Fold(Throw.IfNull(paths), Join);
    public static string Join(params ReadOnlySpan<string> paths) => Fold(paths, Join);

    public static string Join(ReadOnlySpan<char> path1, ReadOnlySpan<char> path2) =>
        Join(path1.ToString(), path2.ToString());

    public static string Join(ReadOnlySpan<char> path1, ReadOnlySpan<char> path2, ReadOnlySpan<char> path3) =>
        Join(Join(path1, path2), path3.ToString());

    public static string Join(
        ReadOnlySpan<char> path1, ReadOnlySpan<char> path2, ReadOnlySpan<char> path3, ReadOnlySpan<char> path4) =>
        Join(Join(path1, path2, path3), path4.ToString());

    public static bool TryJoin(
        ReadOnlySpan<char> path1, ReadOnlySpan<char> path2, Span<char> destination, out int charsWritten) =>
        TryJoin(path1, path2, default, destination, out charsWritten);

    public static bool TryJoin(
        ReadOnlySpan<char> path1, ReadOnlySpan<char> path2, ReadOnlySpan<char> path3, Span<char> destination,
        out int charsWritten)
    {
        string joined = Join(path1, path2, path3);
        bool fits = joined.TryCopyTo(destination);
        charsWritten = fits ? joined.Length : 0;
        return fits;
    }

    private static string Fold(ReadOnlySpan<string> paths, Func<string, string, string> append)
    {
        string result = "";
        foreach (string path in paths) result = append(result, path);
        return result;
    }

    public static string GetFullPath(string path)
    {
        CheckCharacters(path, nameof(path));
        return Normalize(IsPathRooted(path) ? path : Join(FileSystem.CurrentDirectory, path));
    }

    public static string GetFullPath(string path, string basePath)
    {
        ArgumentNullException.ThrowIfNull(path);
        if (!IsPathRooted(Throw.IfNull(basePath)))
            Throw.Argument("Basepath argument is not fully qualified.", nameof(basePath));
        if (path.Contains('\0') || basePath.Contains('\0')) Throw.Argument("Null character in path.");
        return Normalize(Combine(basePath, path));
    }

    public static string GetRelativePath(string relativeTo, string path)
    {
        if (Throw.IfNull(relativeTo) is "") Throw.Argument("The path is empty.", nameof(relativeTo));
        if (Throw.IfNull(path) is "") Throw.Argument("The path is empty.", nameof(path));
        string target = GetFullPath(path);
        List<string> from = Names(GetFullPath(relativeTo)), to = Names(target);
        int shared = 0;
        while (shared < from.Count && shared < to.Count && from[shared] == to[shared]) shared++;
        var steps = new List<string>();
        for (int i = shared; i < from.Count; i++) steps.Add("..");
        steps.AddRange(to[shared..]);
        if (steps.Count == 0) return ".";
        return string.Join('/', steps) + (shared < to.Count && target.EndsWith('/') ? "/" : "");
    }

    internal static void CheckCharacters(string path, string name)
    {
        ArgumentException.ThrowIfNullOrEmpty(path, name);
        if (path.Contains('\0')) Throw.Argument("Null character in path.", name);
    }

    private static string Normalize(string rooted)
    {
        if (!rooted.Contains("/.") && !rooted.Contains("//")) return rooted;
        List<string> names = Names(rooted);
        return "/" + string.Join('/', names) + (names.Count > 0 && rooted.EndsWith('/') ? "/" : "");
    }

    // The names that lead down from the root, with `.` and `..` resolved as text.
    private static List<string> Names(string rooted)
    {
        var names = new List<string>();
        foreach (string name in rooted.Split('/'))
        {
            if (name is not ("" or "." or "..")) names.Add(name);
            else if (name == ".." && names.Count > 0) names.RemoveAt(names.Count - 1);
        }
        return names;
    }
}
