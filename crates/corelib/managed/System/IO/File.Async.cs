// The asynchronous twins of File's members for whole files. No file makes its reader wait, so they work at once.
using System.Collections.Generic;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

public static partial class File
{
    public static Task<byte[]> ReadAllBytesAsync(string path, CancellationToken cancellationToken = default) =>
        AtOnce.Get(() => ReadAllBytes(path), cancellationToken);

    public static Task<string> ReadAllTextAsync(string path, CancellationToken cancellationToken = default) =>
        AtOnce.Get(() => ReadAllText(path), cancellationToken);

    public static Task<string> ReadAllTextAsync(
        string path, Encoding encoding, CancellationToken cancellationToken = default) =>
        AtOnce.Get(() => ReadAllText(path, encoding), cancellationToken);

    public static Task<string[]> ReadAllLinesAsync(string path, CancellationToken cancellationToken = default) =>
        AtOnce.Get(() => ReadAllLines(path), cancellationToken);

    public static Task<string[]> ReadAllLinesAsync(
        string path, Encoding encoding, CancellationToken cancellationToken = default) =>
        AtOnce.Get(() => ReadAllLines(path, encoding), cancellationToken);

    public static Task WriteAllBytesAsync(string path, byte[] bytes, CancellationToken cancellationToken = default) =>
        AtOnce.Run(() => WriteAllBytes(path, bytes), cancellationToken);

    public static Task WriteAllBytesAsync(
        string path, ReadOnlyMemory<byte> bytes, CancellationToken cancellationToken = default) =>
        AtOnce.Run(() => WriteAllBytes(path, bytes.Span), cancellationToken);

    public static Task WriteAllTextAsync(string path, string contents, CancellationToken cancellationToken = default) =>
        AtOnce.Run(() => WriteAllText(path, contents), cancellationToken);

    public static Task WriteAllTextAsync(
        string path, string contents, Encoding encoding, CancellationToken cancellationToken = default) =>
        AtOnce.Run(() => WriteAllText(path, contents, encoding), cancellationToken);

    public static Task WriteAllTextAsync(
        string path, ReadOnlyMemory<char> contents, CancellationToken cancellationToken = default) =>
        AtOnce.Run(() => WriteAllText(path, contents.Span), cancellationToken);

    public static Task WriteAllTextAsync(
        string path, ReadOnlyMemory<char> contents, Encoding encoding, CancellationToken cancellationToken = default) =>
        AtOnce.Run(() => WriteAllText(path, contents.Span, encoding), cancellationToken);

    public static Task WriteAllLinesAsync(
        string path, IEnumerable<string> contents, CancellationToken cancellationToken = default) =>
        AtOnce.Run(() => WriteAllLines(path, contents), cancellationToken);

    public static Task WriteAllLinesAsync(
        string path, IEnumerable<string> contents, Encoding encoding, CancellationToken cancellationToken = default) =>
        AtOnce.Run(() => WriteAllLines(path, contents, encoding), cancellationToken);

    public static Task AppendAllBytesAsync(string path, byte[] bytes, CancellationToken cancellationToken = default) =>
        AtOnce.Run(() => AppendAllBytes(path, bytes), cancellationToken);

    public static Task AppendAllBytesAsync(
        string path, ReadOnlyMemory<byte> bytes, CancellationToken cancellationToken = default) =>
        AtOnce.Run(() => AppendAllBytes(path, bytes.Span), cancellationToken);

    public static Task AppendAllTextAsync(
        string path, string contents, CancellationToken cancellationToken = default) =>
        AtOnce.Run(() => AppendAllText(path, contents), cancellationToken);

    public static Task AppendAllTextAsync(
        string path, string contents, Encoding encoding, CancellationToken cancellationToken = default) =>
        AtOnce.Run(() => AppendAllText(path, contents, encoding), cancellationToken);

    public static Task AppendAllTextAsync(
        string path, ReadOnlyMemory<char> contents, CancellationToken cancellationToken = default) =>
        AtOnce.Run(() => AppendAllText(path, contents.Span), cancellationToken);

    public static Task AppendAllTextAsync(
        string path, ReadOnlyMemory<char> contents, Encoding encoding, CancellationToken cancellationToken = default) =>
        AtOnce.Run(() => AppendAllText(path, contents.Span, encoding), cancellationToken);

    public static Task AppendAllLinesAsync(
        string path, IEnumerable<string> contents, CancellationToken cancellationToken = default) =>
        AtOnce.Run(() => AppendAllLines(path, contents), cancellationToken);

    public static Task AppendAllLinesAsync(
        string path, IEnumerable<string> contents, Encoding encoding, CancellationToken cancellationToken = default) =>
        AtOnce.Run(() => AppendAllLines(path, contents, encoding), cancellationToken);
}
