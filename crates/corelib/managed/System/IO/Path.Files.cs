// The members of Path that look at the file system, and temporary names.
using System.Runtime.CompilerServices;
using Microsoft.Win32.SafeHandles;

namespace System.IO;

public static partial class Path
{
    private const int MostTries = 100;

    // `GetFullPath`, blaming the caller's parameter.
    internal static string FullPathOf(string path, [CallerArgumentExpression(nameof(path))] string name = null)
    {
        ArgumentException.ThrowIfNullOrEmpty(path, name);
        return GetFullPath(path);
    }

    public static bool Exists(string path) =>
        FileSystem.FullPathOrNull(path) is { } fullPath && FileSystem.EntryExists(fullPath);

    public static string GetTempPath()
    {
        string path = Environment.GetEnvironmentVariable("TMPDIR");
        return string.IsNullOrEmpty(path) ? "/tmp/" : path.EndsWith('/') ? path : path + "/";
    }

    public static string GetRandomFileName()
    {
        string name = RandomName("abcdefghijklmnopqrstuvwxyz012345", 11);
        return name.Insert(8, ".");
    }

    public static string GetTempFileName()
    {
        string path = UnusedTempPath("tmp", ".tmp");
        const UnixFileMode Private = UnixFileMode.UserRead | UnixFileMode.UserWrite;
        SafeFileHandle.Open(path, FileMode.CreateNew, FileAccess.Write, FileShare.None, mode: Private).Dispose();
        return path;
    }

    // The caller must make the entry in a way that fails if it exists.
    internal static string UnusedTempPath(string prefix, string suffix)
    {
        const string Letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
        for (int tries = 0; tries < MostTries; tries++)
        {
            string path = GetFullPath(GetTempPath() + prefix + RandomName(Letters, 6) + suffix);
            if (!FileSystem.EntryExists(path))
                return path;
        }
        throw new IOException("Unable to complete the operation after the maximum number of attempts.");
    }

    // Not from the seed, with which instances that share a folder would all choose the same names.
    private static string RandomName(string letters, int length) =>
        Security.Cryptography.RandomNumberGenerator.GetString(letters, length);
}
