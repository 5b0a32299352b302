// Text that is wiped when it is disposed of. As with .NET on Linux, it is not encrypted.
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace System.Security;

public sealed class SecureString : IDisposable
{
    private const int MaxLength = 65536;

    private List<char> text = [];
    private bool isReadOnly;

    public SecureString() { }

    public unsafe SecureString(char* value, int length)
    {
        ArgumentNullException.ThrowIfNull(value);
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(length, MaxLength);
        text.AddRange(new ReadOnlySpan<char>(value, length));
    }

    public int Length => Open.Count;

    internal Span<char> Chars => CollectionsMarshal.AsSpan(Open);

    private List<char> Open => text ?? throw new ObjectDisposedException(typeof(SecureString).FullName);
    private List<char> Writable => IsReadOnly() ? throw new InvalidOperationException("Instance is read-only.") : text;

    public bool IsReadOnly() => Open is not null && isReadOnly;
    public void MakeReadOnly() => isReadOnly = Open is not null;
    public SecureString Copy() => new() { text = [.. Open] };
    public void AppendChar(char c) => InsertAt(Length, c);
    public void RemoveAt(int index) => Writable.RemoveAt(index);
    public void SetAt(int index, char c) => Writable[index] = c;

    public void InsertAt(int index, char c)
    {
        if (Writable.Count == MaxLength)
            Throw.ArgumentOutOfRange("capacity", "Capacity exceeds maximum capacity.");
        text.Insert(index, c);
    }

    public void Clear()
    {
        CollectionsMarshal.AsSpan(Writable).Clear();
        text.Clear();
    }

    public void Dispose()
    {
        CollectionsMarshal.AsSpan(text).Clear();
        text = null;
    }
}

public static class SecureStringMarshal
{
    public static nint SecureStringToCoTaskMemAnsi(SecureString s) => Marshal.StringToHGlobalAnsi(Plain(s));
    public static nint SecureStringToCoTaskMemUnicode(SecureString s) => Marshal.StringToHGlobalUni(Plain(s));
    public static nint SecureStringToGlobalAllocAnsi(SecureString s) => Marshal.StringToHGlobalAnsi(Plain(s));
    public static nint SecureStringToGlobalAllocUnicode(SecureString s) => Marshal.StringToHGlobalUni(Plain(s));

    private static string Plain(SecureString s) => new(Throw.IfNull(s).Chars);
}
