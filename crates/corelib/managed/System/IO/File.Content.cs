// Reading and writing whole files.
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Microsoft.Win32.SafeHandles;

namespace System.IO;

public static partial class File
{
    public static byte[] ReadAllBytes(string path)
    {
        byte[] bytes = ReadContent(path, out int count);
        return count == bytes.Length ? bytes : throw Stream.PastEnd();
    }

    // A file may hold fewer bytes than its length says.
    private static byte[] ReadContent(string path, out int count)
    {
        using SafeFileHandle handle = OpenHandle(path);
        long length = handle.Status.Length;
        if (length > Array.MaxLength)
        {
            throw new IOException(
                "The file is too long. This operation is currently limited to supporting files less than 2 " +
                "gigabytes in size.");
        }
        byte[] bytes = length == 0 ? ReadUnmeasured(handle) : new byte[length];
        count = length == 0 ? bytes.Length : handle.Read(bytes, 0);
        return bytes;
    }

    // Files such as those of /proc have content but no length.
    private static byte[] ReadUnmeasured(SafeFileHandle handle)
    {
        using var source = new FileStream(handle, FileAccess.Read);
        var content = new MemoryStream();
        source.CopyTo(content, FileStream.DefaultBufferSize);
        return content.ToArray();
    }

    private static StreamReader OpenWhole(string path, Encoding encoding) =>
        new(path, Throw.IfNull(encoding), detectEncodingFromByteOrderMarks: true, bufferSize: 16384);

    public static string ReadAllText(string path) => ReadAllText(path, Encoding.UTF8);

    public static string ReadAllText(string path, Encoding encoding)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        ArgumentNullException.ThrowIfNull(encoding);
        ReadOnlySpan<byte> bytes = ReadContent(path, out int count).AsSpan(0, count);
        int preamble = StreamReader.ReadPreamble(bytes, ref encoding, detectEncoding: true);
        return encoding.GetString(bytes[preamble..]);
    }

    public static string[] ReadAllLines(string path) => ReadAllLines(path, Encoding.UTF8);
    public static string[] ReadAllLines(string path, Encoding encoding) => [.. ReadLines(path, encoding)];
    public static IEnumerable<string> ReadLines(string path) => ReadLines(path, Encoding.UTF8);

    public static IEnumerable<string> ReadLines(string path, Encoding encoding) => new LineSequence(path, encoding);

    public static IAsyncEnumerable<string> ReadLinesAsync(string path, CancellationToken cancellationToken = default) =>
        ReadLinesAsync(path, Encoding.UTF8, cancellationToken);

    public static IAsyncEnumerable<string> ReadLinesAsync(
        string path, Encoding encoding, CancellationToken cancellationToken = default) =>
        Asynchronously(ReadLines(path, encoding), cancellationToken);

    private static async IAsyncEnumerable<string> Asynchronously(
        IEnumerable<string> lines, [EnumeratorCancellation] CancellationToken cancellationToken)
    {
        foreach (string line in lines)
        {
            cancellationToken.ThrowIfCancellationRequested();
            yield return line;
        }
    }

    public static void WriteAllBytes(string path, byte[] bytes) => WriteAllBytes(path, Throw.IfNull(bytes).AsSpan());
    public static void WriteAllBytes(string path, ReadOnlySpan<byte> bytes) => Put(path, FileMode.Create, [], bytes);
    public static void WriteAllText(string path, string contents) => WriteAllText(path, contents.AsSpan());

    public static void WriteAllText(string path, string contents, Encoding encoding) =>
        WriteAllText(path, contents.AsSpan(), encoding);

    public static void WriteAllText(string path, ReadOnlySpan<char> contents) =>
        WriteAllText(path, contents, StreamWriter.DefaultEncoding);

    public static void WriteAllText(string path, ReadOnlySpan<char> contents, Encoding encoding) =>
        Put(path, FileMode.Create, Throw.IfNull(encoding).Preamble, encoding.Encode(contents));

    public static void WriteAllLines(string path, IEnumerable<string> contents) =>
        WriteAllLines(path, contents, StreamWriter.DefaultEncoding);

    public static void WriteAllLines(string path, IEnumerable<string> contents, Encoding encoding) =>
        PutLines(path, append: false, Throw.IfNull(contents), Throw.IfNull(encoding));

    public static void AppendAllBytes(string path, byte[] bytes) => AppendAllBytes(path, Throw.IfNull(bytes).AsSpan());
    public static void AppendAllBytes(string path, ReadOnlySpan<byte> bytes) => Put(path, FileMode.Append, [], bytes);
    public static void AppendAllText(string path, string contents) => AppendAllText(path, contents.AsSpan());

    public static void AppendAllText(string path, string contents, Encoding encoding) =>
        AppendAllText(path, contents.AsSpan(), encoding);

    public static void AppendAllText(string path, ReadOnlySpan<char> contents) =>
        AppendAllText(path, contents, StreamWriter.DefaultEncoding);

    public static void AppendAllText(string path, ReadOnlySpan<char> contents, Encoding encoding) =>
        Put(path, FileMode.Append, Throw.IfNull(encoding).Preamble, encoding.Encode(contents));

    public static void AppendAllLines(string path, IEnumerable<string> contents) =>
        AppendAllLines(path, contents, StreamWriter.DefaultEncoding);

    public static void AppendAllLines(string path, IEnumerable<string> contents, Encoding encoding) =>
        PutLines(path, append: true, Throw.IfNull(contents), Throw.IfNull(encoding));

    public static void WriteAllLines(string path, string[] contents) =>
        WriteAllLines(path, (IEnumerable<string>)contents);

    public static void WriteAllLines(string path, string[] contents, Encoding encoding) =>
        WriteAllLines(path, (IEnumerable<string>)contents, encoding);

    private static void Put(string path, FileMode mode, ReadOnlySpan<byte> preamble, ReadOnlySpan<byte> content)
    {
        using SafeFileHandle handle = OpenHandle(path, mode, FileAccess.Write);
        long offset = handle.Status.Length;
        if (offset == 0)
        {
            handle.Write(preamble, 0);
            offset = preamble.Length;
        }
        handle.Write(content, offset);
    }

    private static void PutLines(string path, bool append, IEnumerable<string> lines, Encoding encoding)
    {
        using var writer = new StreamWriter(path, append, encoding);
        foreach (string line in lines)
            writer.WriteLine(line);
    }

    // The file is opened at once, so that a failure shows early. It is its own first enumerator.
    private sealed class LineSequence(string path, Encoding encoding) : IEnumerable<string>, IEnumerator<string>
    {
        private StreamReader reader = OpenWhole(path, encoding);
        private int isTaken;

        public string Current { get; private set; }
        object IEnumerator.Current => Current;

        public IEnumerator<string> GetEnumerator() =>
            Interlocked.Exchange(ref isTaken, 1) == 0 ? this : new LineSequence(path, encoding).GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public bool MoveNext()
        {
            Current = reader?.ReadLine();
            if (Current is null)
                Dispose();
            return Current is not null;
        }

        public void Reset() => throw new NotSupportedException();

        public void Dispose()
        {
            reader?.Dispose();
            reader = null;
        }
    }
}
