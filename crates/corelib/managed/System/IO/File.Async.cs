// The asynchronous twins of File's members for whole files. No file makes its reader wait, so they work at once.
// As on .NET, a bad argument is thrown, and a failure of the work is left in the task.
using System.Collections.Generic;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

public static partial class File
{
    public static Task<byte[]> ReadAllBytesAsync(string path, CancellationToken cancellationToken = default) =>
        cancellationToken.IsCancellationRequested
            ? Task.FromCanceled<byte[]>(cancellationToken)
            : Task.FromResult(ReadAllBytes(path));

    public static Task<string> ReadAllTextAsync(string path, CancellationToken cancellationToken = default) =>
        ReadAllTextAsync(path, Encoding.UTF8, cancellationToken);

    public static Task<string> ReadAllTextAsync(
        string path, Encoding encoding, CancellationToken cancellationToken = default)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        ArgumentNullException.ThrowIfNull(encoding);
        return AtOnce.Get(() => ReadAllText(path, encoding), cancellationToken);
    }

    public static Task<string[]> ReadAllLinesAsync(string path, CancellationToken cancellationToken = default) =>
        ReadAllLinesAsync(path, Encoding.UTF8, cancellationToken);

    public static Task<string[]> ReadAllLinesAsync(
        string path, Encoding encoding, CancellationToken cancellationToken = default)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        ArgumentNullException.ThrowIfNull(encoding);
        return AtOnce.Get(() => ReadAllLines(path, encoding), cancellationToken);
    }

    public static Task WriteAllBytesAsync(string path, byte[] bytes, CancellationToken cancellationToken = default) =>
        WriteAllBytesAsync(path, Throw.IfNull(bytes).AsMemory(), cancellationToken);

    public static Task WriteAllBytesAsync(
        string path, ReadOnlyMemory<byte> bytes, CancellationToken cancellationToken = default)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        return AtOnce.Run(() => WriteAllBytes(path, bytes.Span), cancellationToken);
    }

    public static Task WriteAllTextAsync(string path, string contents, CancellationToken cancellationToken = default) =>
        WriteAllTextAsync(path, contents, StreamWriter.DefaultEncoding, cancellationToken);

    public static Task WriteAllTextAsync(
        string path, string contents, Encoding encoding, CancellationToken cancellationToken = default) =>
        WriteAllTextAsync(path, contents.AsMemory(), encoding, cancellationToken);

    public static Task WriteAllTextAsync(
        string path, ReadOnlyMemory<char> contents, CancellationToken cancellationToken = default) =>
        WriteAllTextAsync(path, contents, StreamWriter.DefaultEncoding, cancellationToken);

    public static Task WriteAllTextAsync(
        string path, ReadOnlyMemory<char> contents, Encoding encoding, CancellationToken cancellationToken = default)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        ArgumentNullException.ThrowIfNull(encoding);
        return AtOnce.Run(() => WriteAllText(path, contents.Span, encoding), cancellationToken);
    }

    public static Task WriteAllLinesAsync(
        string path, IEnumerable<string> contents, CancellationToken cancellationToken = default) =>
        WriteAllLinesAsync(path, contents, StreamWriter.DefaultEncoding, cancellationToken);

    public static Task WriteAllLinesAsync(
        string path, IEnumerable<string> contents, Encoding encoding, CancellationToken cancellationToken = default)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        ArgumentNullException.ThrowIfNull(encoding);
        ArgumentNullException.ThrowIfNull(contents);
        return AtOnce.Run(() => WriteAllLines(path, contents, encoding), cancellationToken);
    }

    public static Task AppendAllBytesAsync(string path, byte[] bytes, CancellationToken cancellationToken = default) =>
        AppendAllBytesAsync(path, Throw.IfNull(bytes).AsMemory(), cancellationToken);

    public static Task AppendAllBytesAsync(
        string path, ReadOnlyMemory<byte> bytes, CancellationToken cancellationToken = default)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        return AtOnce.Run(() => AppendAllBytes(path, bytes.Span), cancellationToken);
    }

    public static Task AppendAllTextAsync(
        string path, string contents, CancellationToken cancellationToken = default) =>
        AppendAllTextAsync(path, contents, StreamWriter.DefaultEncoding, cancellationToken);

    public static Task AppendAllTextAsync(
        string path, string contents, Encoding encoding, CancellationToken cancellationToken = default) =>
        AppendAllTextAsync(path, contents.AsMemory(), encoding, cancellationToken);

    public static Task AppendAllTextAsync(
        string path, ReadOnlyMemory<char> contents, CancellationToken cancellationToken = default) =>
        AppendAllTextAsync(path, contents, StreamWriter.DefaultEncoding, cancellationToken);

    public static Task AppendAllTextAsync(
        string path, ReadOnlyMemory<char> contents, Encoding encoding, CancellationToken cancellationToken = default)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        ArgumentNullException.ThrowIfNull(encoding);
        return AtOnce.Run(() => AppendAllText(path, contents.Span, encoding), cancellationToken);
    }

    public static Task AppendAllLinesAsync(
        string path, IEnumerable<string> contents, CancellationToken cancellationToken = default) =>
        AppendAllLinesAsync(path, contents, StreamWriter.DefaultEncoding, cancellationToken);

    public static Task AppendAllLinesAsync(
        string path, IEnumerable<string> contents, Encoding encoding, CancellationToken cancellationToken = default)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        ArgumentNullException.ThrowIfNull(encoding);
        ArgumentNullException.ThrowIfNull(contents);
        return AtOnce.Run(() => AppendAllLines(path, contents, encoding), cancellationToken);
    }
}
