// Strings: construction, copying and conversion. The VM turns `new string(...)` into the `Ctor` of like signature.
using System.Buffers;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using static System.Runtime.CompilerServices.MethodImplOptions;
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System;

public sealed unsafe partial class String
    : IComparable, IEnumerable, IConvertible, IEnumerable<char>, IComparable<string>, IEquatable<string>, ICloneable,
      ISpanParsable<string>
{
    // Up to this length, the work on a string is done without a native.
    internal const int ShortLength = Words.Short / sizeof(char);

    public static readonly string Empty = "";

    [MethodImpl(InternalCall)] public extern String(char[] value);
    [MethodImpl(InternalCall)] public extern String(char[] value, int startIndex, int length);
    [MethodImpl(InternalCall)] public extern String(char* value);
    [MethodImpl(InternalCall)] public extern String(char* value, int startIndex, int length);
    [MethodImpl(InternalCall)] public extern String(sbyte* value);
    [MethodImpl(InternalCall)] public extern String(sbyte* value, int startIndex, int length);
    [MethodImpl(InternalCall)] public extern String(sbyte* value, int startIndex, int length, Encoding enc);
    [MethodImpl(InternalCall)] public extern String(char c, int count);
    [MethodImpl(InternalCall)] public extern String(ReadOnlySpan<char> value);

    private static string Ctor(ReadOnlySpan<char> value) => Of(ref value.reference, value.Length);

    [MethodImpl(InternalCall)] private static extern string Ctor(Span<char> value);

    internal static string Of(ref char first, int length)
    {
        if (length is 0 or > ShortLength) return Ctor(new Span<char>(ref first, length));
        string text = Allocate(length);
        Words.Copy((byte*)Unsafe.AsPointer(ref text.FirstChar), (byte*)Unsafe.AsPointer(ref first), 2L * length);
        return text;
    }

    private static string Ctor(char[] value) => value is null ? "" : Of(value, 0, value.Length);

    private static string Ctor(char[] value, int startIndex, int length)
    {
        ArgumentNullException.ThrowIfNull(value);
        if ((startIndex | length) < 0 || startIndex > value.Length - length)
            ThrowOutsideOf(value.Length, startIndex, length);
        return Of(value, startIndex, length);
    }

    // The range must lie within the array.
    internal static string Of(char[] chars, int start, int length) => length is > 0 and <= ShortLength
        ? Of(ref Unsafe.Add(ref chars[start + length - 1], 1 - length), length)
        : FromArray(chars, start, length);

    [MethodImpl(InternalCall)] private static extern string FromArray(char[] chars, int start, int length);

    private static void ThrowOutsideOf(int available, int startIndex, int length)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex);
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(startIndex, available - length);
    }

    private static string Ctor(char* value) => Ctor(value, 0, LengthToNul(value));

    private static string Ctor(char* value, int startIndex, int length)
    {
        ThrowOutsideOf(int.MaxValue, startIndex, length);
        return Ctor(new ReadOnlySpan<char>(value + startIndex, length));
    }

    private static string Ctor(sbyte* value) => Ctor(value, 0, LengthToNul(value), null);
    private static string Ctor(sbyte* value, int startIndex, int length) => Ctor(value, startIndex, length, null);

    private static string Ctor(sbyte* value, int startIndex, int length, Encoding enc)
    {
        ThrowOutsideOf(int.MaxValue, startIndex, length);
        return (enc ?? Encoding.UTF8).GetString(new ReadOnlySpan<byte>(value + startIndex, length));
    }

    private static int LengthToNul<T>(T* text) where T : unmanaged, IEquatable<T>
    {
        int length = 0;
        while (text != null && !text[length].Equals(default)) length++;
        return length;
    }

    private static string Ctor(char c, int count)
    {
        if (count < 0) ArgumentOutOfRangeException.ThrowIfNegative(count);
        return Repeat(c, count);
    }

    [MethodImpl(InternalCall)] internal static extern string Repeat(char c, int count);

    // A new string of NULs, to be filled through `Writable` before anyone else sees it.
    // Code allocates arrays without a native, and one of characters differs from a string only in its type id.
    // A caller that inlined this would take the result for an array.
    [MethodImpl(NoInlining)]
    internal static string Allocate(int length)
    {
        if (length is <= 0 or > ushort.MaxValue) return Repeat('\0', length);
        nint address = Vm.AddressOf(new char[length]);
        *(int*)address = (int)Vm.TypeId<string>();
        return Unsafe.As<string>(Vm.ObjectAt(address));
    }

    public extern int Length { [MethodImpl(InternalCall)] get; }

    [IndexerName("Chars")]
    public extern char this[int index] { [MethodImpl(InternalCall)] get; }

    internal ref char FirstChar => ref Unsafe.As<byte, char>(ref Vm.Data(this));
    internal Span<char> Writable => MemoryMarshal.CreateSpan(ref FirstChar, Length);
    internal ReadOnlySpan<char> Units => MemoryMarshal.CreateReadOnlySpan(ref FirstChar, Length);

    public ref readonly char GetPinnableReference() => ref FirstChar;

    [MethodImpl(AggressiveInlining)]
    public static implicit operator ReadOnlySpan<char>(string value) => value is null ? default : value.Units;

    public static string Create<TState>(int length, TState state, SpanAction<char, TState> action)
        where TState : allows ref struct
    {
        ArgumentNullException.ThrowIfNull(action);
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        if (length == 0) return "";
        string result = Allocate(length);
        action(result.Writable, state);
        return result;
    }

    public static string Create(
        IFormatProvider provider,
        [InterpolatedStringHandlerArgument(nameof(provider))] ref DefaultInterpolatedStringHandler handler) =>
        handler.ToStringAndClear();

    public static string Create(
        IFormatProvider provider, Span<char> initialBuffer,
        [InterpolatedStringHandlerArgument(nameof(provider), nameof(initialBuffer))]
        ref DefaultInterpolatedStringHandler handler) =>
        handler.ToStringAndClear();

    public static bool IsNullOrEmpty(string value) => value is null || value.Length == 0;
    public static bool IsNullOrWhiteSpace(string value) =>
        value is null || (value is not [> ' ' and <= '~', ..] && value.Units.IsWhiteSpace());

    public object Clone() => this;
    public override string ToString() => this;
    public string ToString(IFormatProvider provider) => this;

    public static string Copy(string str)
    {
        ArgumentNullException.ThrowIfNull(str);
        return Ctor(str.Units);
    }

    public static string Intern(string str)
    {
        ArgumentNullException.ThrowIfNull(str);
        return FindInterned(str, add: true);
    }

    public static string IsInterned(string str)
    {
        ArgumentNullException.ThrowIfNull(str);
        return FindInterned(str, add: false);
    }

    [MethodImpl(InternalCall)] private static extern string FindInterned(string text, bool add);

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(destination);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        ArgumentOutOfRangeException.ThrowIfNegative(sourceIndex);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(count, Length - sourceIndex, nameof(sourceIndex));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(destinationIndex, destination.Length - count);
        ArgumentOutOfRangeException.ThrowIfNegative(destinationIndex);
        Units.Slice(sourceIndex, count).CopyTo(new Span<char>(destination, destinationIndex, count));
    }

    public void CopyTo(Span<char> destination) => Units.CopyTo(destination);
    public bool TryCopyTo(Span<char> destination) => Units.TryCopyTo(destination);

    // The body of every `TryFormat` that formats to a string first.
    internal bool TryCopyTo(Span<char> destination, out int charsWritten)
    {
        bool fits = Units.TryCopyTo(destination);
        charsWritten = fits ? Length : 0;
        return fits;
    }

    internal bool TryCopyTo(Span<byte> utf8Destination, out int bytesWritten) =>
        Encoding.UTF8.TryGetBytes(Units, utf8Destination, out bytesWritten);

    public char[] ToCharArray() => Units.ToArray();

    public char[] ToCharArray(int startIndex, int length)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThan((uint)startIndex, (uint)Length, nameof(startIndex));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(startIndex, Length - length);
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        return Units.Slice(startIndex, length).ToArray();
    }

    public CharEnumerator GetEnumerator() => new(this);
    IEnumerator<char> IEnumerable<char>.GetEnumerator() => new CharEnumerator(this);
    IEnumerator IEnumerable.GetEnumerator() => new CharEnumerator(this);
    public StringRuneEnumerator EnumerateRunes() => new(this);

    public bool IsNormalized() => IsNormalized(NormalizationForm.FormC);
    public bool IsNormalized(NormalizationForm normalizationForm) => Units.IsNormalized(normalizationForm);
    public string Normalize() => Normalize(NormalizationForm.FormC);

    public string Normalize(NormalizationForm normalizationForm) =>
        Normalization.Apply(Units, normalizationForm) ?? this;

    public TypeCode GetTypeCode() => TypeCode.String;
    bool IConvertible.ToBoolean(IFormatProvider provider) => Convert.ToBoolean(this, provider);
    char IConvertible.ToChar(IFormatProvider provider) => Convert.ToChar(this, provider);
    sbyte IConvertible.ToSByte(IFormatProvider provider) => Convert.ToSByte(this, provider);
    byte IConvertible.ToByte(IFormatProvider provider) => Convert.ToByte(this, provider);
    short IConvertible.ToInt16(IFormatProvider provider) => Convert.ToInt16(this, provider);
    ushort IConvertible.ToUInt16(IFormatProvider provider) => Convert.ToUInt16(this, provider);
    int IConvertible.ToInt32(IFormatProvider provider) => Convert.ToInt32(this, provider);
    uint IConvertible.ToUInt32(IFormatProvider provider) => Convert.ToUInt32(this, provider);
    long IConvertible.ToInt64(IFormatProvider provider) => Convert.ToInt64(this, provider);
    ulong IConvertible.ToUInt64(IFormatProvider provider) => Convert.ToUInt64(this, provider);
    float IConvertible.ToSingle(IFormatProvider provider) => Convert.ToSingle(this, provider);
    double IConvertible.ToDouble(IFormatProvider provider) => Convert.ToDouble(this, provider);
    decimal IConvertible.ToDecimal(IFormatProvider provider) => Convert.ToDecimal(this, provider);
    DateTime IConvertible.ToDateTime(IFormatProvider provider) => DateTime.Parse(this, provider);
    object IConvertible.ToType(Type type, IFormatProvider provider) => Convert.DefaultToType(this, type, provider);

    static string IParsable<string>.Parse(string s, IFormatProvider provider) =>
        s ?? throw new ArgumentNullException(nameof(s));

    static bool IParsable<string>.TryParse(string s, IFormatProvider provider, out string result) =>
        (result = s) is not null;

    static string ISpanParsable<string>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Ctor(s);

    static bool ISpanParsable<string>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out string result) =>
        (result = Ctor(s)) is not null;
}

public sealed class CharEnumerator : IEnumerator<char>, ICloneable
{
    private readonly string text;
    private int index = -1;

    internal CharEnumerator(string text) => this.text = text;

    public char Current => (uint)index < (uint)text.Length ? text[index] : throw NoCurrent();
    object IEnumerator.Current => Current;

    private InvalidOperationException NoCurrent() =>
        new(index < 0 ? "Enumeration has not started. Call MoveNext." : "Enumeration already finished.");

    public bool MoveNext() => index < text.Length && ++index < text.Length;
    public void Reset() => index = -1;
    public object Clone() => MemberwiseClone();
    public void Dispose() { }
}
