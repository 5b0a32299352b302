// The guest of the tests of files, variables and the state that natives keep.
using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Security.Cryptography;

public static class Guest
{
    private static readonly List<Stream> Held = [];
    private static IncrementalHash hash;

    public static string Read(string path) => File.ReadAllText(path);
    public static void Write(string path, int length) => File.WriteAllBytes(path, new byte[length]);
    public static string Variable(string name) => Environment.GetEnvironmentVariable(name) ?? "none";
    public static string Secret() => RandomNumberGenerator.GetHexString(32);

    public static void Hold(string path) => Held.Add(File.Open(path, FileMode.Open));
    public static void HoldCompressor() => Held.Add(new GZipStream(Stream.Null, CompressionMode.Compress));
    public static void UseHeld() => Held[0].Write(new byte[10_000]);

    public static void Leak(string path, int count)
    {
        for (int i = 0; i < count; i++)
        {
            File.OpenRead(path);
            new GZipStream(Stream.Null, CompressionMode.Compress).WriteByte(1);
        }
    }

    public static string Hash(int next)
    {
        hash ??= IncrementalHash.CreateHash(HashAlgorithmName.SHA256);
        hash.AppendData([(byte)next]);
        return Convert.ToHexString(hash.GetCurrentHash());
    }

    public static void DeriveForEver() =>
        Rfc2898DeriveBytes.Pbkdf2("", new byte[8], int.MaxValue, HashAlgorithmName.SHA256, 32);
}
