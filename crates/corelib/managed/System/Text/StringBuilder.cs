// A growable string, held in one array: its storage and appending.
using System.Runtime.CompilerServices;
using static System.Runtime.CompilerServices.MethodImplOptions;

namespace System.Text;

public sealed partial class StringBuilder
{
    private const int DefaultCapacity = 16;
    private const int BorrowedCapacity = 256;
    private const int LargestKeptCapacity = 4096;
    private const int LongestInteger = 20;
    private const int ShortRepeat = 4;

    private static StringBuilder spare;

    private char[] chars;
    private int length;
    private readonly int maxCapacity = int.MaxValue;

    public StringBuilder() => chars = new char[DefaultCapacity];
    private StringBuilder(char[] storage) => chars = storage;
    public StringBuilder(int capacity) : this(capacity, int.MaxValue) { }
    public StringBuilder(string value) : this(value, DefaultCapacity) { }
    public StringBuilder(string value, int capacity) : this(value, 0, value?.Length ?? 0, capacity) { }

    public StringBuilder(int capacity, int maxCapacity)
    {
        if (capacity > maxCapacity) Throw.ArgumentOutOfRange(nameof(capacity), "Capacity exceeds maximum capacity.");
        if (maxCapacity <= 0) ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxCapacity);
        if (capacity < 0) ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        this.maxCapacity = maxCapacity;
        chars = new char[capacity == 0 ? Math.Min(DefaultCapacity, maxCapacity) : capacity];
    }

    public StringBuilder(string value, int startIndex, int length, int capacity)
        : this(capacity < 0 ? capacity : Math.Max(capacity == 0 ? DefaultCapacity : capacity, length), int.MaxValue) =>
        Append((value ?? "").Substring(startIndex, length));

    // A builder for the library's own short-lived use. One that is never returned is simply collected.
    internal static StringBuilder Borrow()
    {
        StringBuilder builder = spare;
        spare = null;
        return builder ?? new StringBuilder(new char[BorrowedCapacity]);
    }

    internal string ToStringAndReturn()
    {
        string text = ToString();
        length = 0;
        gapLength = 0;
        if (chars.Length <= LargestKeptCapacity) spare = this;
        return text;
    }

    internal Span<char> Written => gapLength == 0 ? new(chars, 0, length) : Contiguous(0, Length);
    private Span<char> Unused => new(chars, length, chars.Length - length);

    public int MaxCapacity => maxCapacity;

    public int Capacity
    {
        get => chars.Length;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value);
            if (value > maxCapacity) Throw.ArgumentOutOfRange(nameof(value), "Capacity exceeds maximum capacity.");
            if (value < Length) Throw.ArgumentOutOfRange(nameof(value), "capacity was less than the current size.");
            Reallocate(value);
        }
    }

    public int Length
    {
        get => length - gapLength;
        set
        {
            if (value < 0) ArgumentOutOfRangeException.ThrowIfNegative(value);
            if (value > Length) Append('\0', value - Length);
            else Truncate(value);
        }
    }

    [IndexerName("Chars")]
    public char this[int index]
    {
        [MethodImpl(AggressiveInlining)]
        get
        {
            int place = PlaceOf(index);
            return chars[place < length ? place : -1];
        }
        set
        {
            if ((uint)index >= (uint)Length) Throw.IndexMustBeLess(nameof(index));
            chars[PlaceOf(index)] = value;
        }
    }

    public int EnsureCapacity(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        if (capacity > chars.Length) Capacity = capacity;
        return chars.Length;
    }

    private void Reserve(int extra)
    {
        if (extra > chars.Length - length) Grow(extra);
    }

    [MethodImpl(NoInlining)]
    private void Grow(int extra)
    {
        int kept = length - gapLength;
        if (extra > maxCapacity - kept)
            Throw.ArgumentOutOfRange("requiredLength", "capacity was less than the current size.");
        // An array that is mostly gap needs only to lose it.
        long capacity = gapLength > kept ? chars.Length : 2L * chars.Length;
        Reallocate(Math.Max(kept + extra, (int)Math.Min(capacity, maxCapacity)));
    }

    private void Reallocate(int capacity)
    {
        var larger = new char[capacity];
        length = Put(larger, 0, Written);
        gapLength = 0;
        chars = larger;
    }

    // Each copies to `chars[at..]` and gives the index after what it wrote.
    [MethodImpl(InternalCall)] private static extern int Put(char[] chars, int at, string text, int start, int count);
    [MethodImpl(InternalCall)] private static extern int Put(char[] chars, int at, ReadOnlySpan<char> text);
    [MethodImpl(InternalCall)] private static extern int Put(char[] chars, int at, char unit, int count);
    [MethodImpl(InternalCall)] private static extern int Put(char[] chars, int at, long number);

    public StringBuilder Clear()
    {
        length = 0;
        gapLength = 0;
        return this;
    }

    public override string ToString() => gapLength == 0 ? string.Of(chars, 0, length) : ToString(0, Length);

    [MethodImpl(NoInlining)]
    public string ToString(int startIndex, int length)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex);
        if (startIndex > Length) Throw.ArgumentOutOfRange(nameof(startIndex), Throw.StartPastLength);
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        if (length > Length - startIndex) Throw.ArgumentOutOfRange(nameof(length), Throw.OutsideString);
        return new string(Contiguous(startIndex, length));
    }

    public bool Equals(StringBuilder sb) => sb is not null && Equals(sb.Written);
    public bool Equals(ReadOnlySpan<char> span) => Utf16.Compare(Written, span, ignoreCase: false) == 0;

    [MethodImpl(AggressiveInlining)]
    public StringBuilder Append(char value)
    {
        if (length == chars.Length) Grow(1);
        int at = length;
        chars[at] = value;
        length = at + 1;
        return this;
    }

    public StringBuilder Append(string value) => value is null ? this : AppendPart(value, 0, value.Length);

    // False unless the text is short, not empty, and has room.
    [MethodImpl(AggressiveInlining)]
    private bool TryAppendShort(ref char first, int count)
    {
        char[] storage = chars;
        int at = length;
        if ((uint)(count - 1) >= string.ShortLength || count > storage.Length - at) return false;
        Buffer.Memmove(ref storage[at], ref first, count);
        length = at + count;
        return true;
    }

    private StringBuilder AppendPart(string value, int start, int count)
    {
        if (TryAppendShort(ref Unsafe.Add(ref value.FirstChar, start), count)) return this;
        Reserve(count);
        length = Put(chars, length, value, start, count);
        return this;
    }

    public StringBuilder Append(ReadOnlySpan<char> value)
    {
        if (TryAppendShort(ref value.reference, value.Length)) return this;
        Reserve(value.Length);
        length = Put(chars, length, value);
        return this;
    }

    public StringBuilder Append(char value, int repeatCount)
    {
        if (repeatCount < 0) ArgumentOutOfRangeException.ThrowIfNegative(repeatCount);
        Reserve(repeatCount);
        if (repeatCount > ShortRepeat) length = Put(chars, length, value, repeatCount);
        else for (; repeatCount > 0; repeatCount--) Append(value);
        return this;
    }

    public StringBuilder Append(long value)
    {
        // Near the end of the array, growing by the real length keeps `Capacity` as .NET has it.
        // The sign of a negative number depends on the culture.
        if (chars.Length - length < LongestInteger || value < 0) return AppendAsText(value);
        if (PlainNumbers.IsSmall(value))
        {
            int end = length + PlainNumbers.Count((uint)value);
            PlainNumbers.Write((uint)value, ref chars[end - 1]);
            length = end;
        }
        else length = Put(chars, length, value);
        return this;
    }

    [MethodImpl(NoInlining)] private StringBuilder AppendAsText(long value) => Append(value.ToString());

    public StringBuilder Append(sbyte value) => Append((long)value);
    public StringBuilder Append(byte value) => Append((long)value);
    public StringBuilder Append(short value) => Append((long)value);
    public StringBuilder Append(ushort value) => Append((long)value);
    public StringBuilder Append(int value) => Append((long)value);
    public StringBuilder Append(uint value) => Append((long)value);
    public StringBuilder Append(ulong value) => Append(value.ToString());
    public StringBuilder Append(bool value) => Append(value.ToString());
    public StringBuilder Append(float value) => Append(value.ToString());
    public StringBuilder Append(double value) => Append(value.ToString());
    public StringBuilder Append(decimal value) => Append(value.ToString());
    public StringBuilder Append(object value) => Append(value?.ToString());
    public StringBuilder Append(char[] value) => Append(new ReadOnlySpan<char>(value));
    public StringBuilder Append(ReadOnlyMemory<char> value) => Append(value.Span);
    public StringBuilder Append(StringBuilder value) => value is null ? this : Append(value.Written);

    public unsafe StringBuilder Append(char* value, int valueCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(valueCount);
        return Append(new ReadOnlySpan<char>(value, valueCount));
    }

    public StringBuilder Append(string value, int startIndex, int count) =>
        Append(Part(value, value is null, startIndex, count));

    public StringBuilder Append(char[] value, int startIndex, int charCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(charCount);
        if (charCount > value?.Length - startIndex) Throw.IndexMustBeLessOrEqual(nameof(charCount));
        return Append(Part(value, value is null, startIndex, charCount));
    }

    public StringBuilder Append(StringBuilder value, int startIndex, int count) =>
        Append(Part(value is null ? default : value.Written, value is null, startIndex, count));

    private static ReadOnlySpan<char> Part(ReadOnlySpan<char> value, bool isNull, int startIndex, int count)
    {
        if (startIndex < 0) ArgumentOutOfRangeException.ThrowIfNegative(startIndex);
        if (count < 0) ArgumentOutOfRangeException.ThrowIfNegative(count);
        if (isNull && (startIndex | count) != 0) throw new ArgumentNullException(nameof(value));
        if (count == 0) return default;
        if (count > value.Length - startIndex) Throw.IndexMustBeLessOrEqual(nameof(startIndex));
        return value.Slice(startIndex, count);
    }

    public StringBuilder AppendLine() => Append('\n');
    public StringBuilder AppendLine(string value) => Append(value).Append('\n');

    public ChunkEnumerator GetChunks()
    {
        // One chunk holds it all.
        Contiguous(0, Length);
        return new(this);
    }

    public struct ChunkEnumerator
    {
        private readonly StringBuilder builder;
        private bool started;

        internal ChunkEnumerator(StringBuilder builder) => this.builder = builder;

        public ReadOnlyMemory<char> Current => new(builder.chars, builder.PlaceOf(0), builder.Length);
        public ChunkEnumerator GetEnumerator() => this;
        public bool MoveNext() => !started && (started = true);
    }
}
