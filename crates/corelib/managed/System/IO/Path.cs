// Unix paths as text. Nothing here looks at a file system.
namespace System.IO;

public static class Path
{
    public static readonly char DirectorySeparatorChar =
        '/', AltDirectorySeparatorChar = '/', VolumeSeparatorChar = '/';

    public static readonly char PathSeparator = ':';

    public static char[] GetInvalidFileNameChars() => ['\0', '/'];
    public static char[] GetInvalidPathChars() => ['\0'];

    public static bool IsPathRooted(string path) => path is ['/', ..];
    public static bool EndsInDirectorySeparator(string path) => path is [.., '/'];
    public static bool HasExtension(string path) => !string.IsNullOrEmpty(GetExtension(path));
    public static string TrimEndingDirectorySeparator(string path) => path is [_, .., '/'] ? path[..^1] : path;
    public static string GetPathRoot(string path) => string.IsNullOrEmpty(path) ? null : IsPathRooted(path) ? "/" : "";
    public static string GetFileName(string path) => path?[(path.LastIndexOf('/') + 1)..];
    public static string GetFileNameWithoutExtension(string path) => GetFileName(path?[..ExtensionStart(path)]);
    public static string GetExtension(string path) => path is [.., '.'] ? "" : path?[ExtensionStart(path)..];

    private static int ExtensionStart(string path) =>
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

    public static string Combine(string path1, string path2) =>
        IsPathRooted(Throw.IfNull(path2)) ? path2 : Join(Throw.IfNull(path1), path2);

    public static string Combine(string path1, string path2, string path3) => Combine(Combine(path1, path2), path3);

    public static string Combine(string path1, string path2, string path3, string path4) =>
        Combine(Combine(path1, path2, path3), path4);

    public static string Combine(params string[] paths) => Fold(Throw.IfNull(paths), Combine);
    public static string Combine(params ReadOnlySpan<string> paths) => Fold(paths, Combine);

    public static string Join(string path1, string path2) =>
        path1 is null or "" or [.., '/'] || path2 is null or "" or ['/', ..] ? path1 + path2 : path1 + "/" + path2;

    public static string Join(string path1, string path2, string path3) => Join(Join(path1, path2), path3);

    public static string Join(string path1, string path2, string path3, string path4) =>
        Join(Join(path1, path2, path3), path4);

    public static string Join(params string[] paths) => Fold(Throw.IfNull(paths), Join);
    public static string Join(params ReadOnlySpan<string> paths) => Fold(paths, Join);

    private static string Fold(ReadOnlySpan<string> paths, Func<string, string, string> append)
    {
        string result = "";
        foreach (string path in paths) result = append(result, path);
        return result;
    }
}
