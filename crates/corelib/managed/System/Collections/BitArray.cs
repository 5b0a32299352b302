// BitArray: bits packed into words. Bits past the length are kept clear.
using System.Runtime.InteropServices;

namespace System.Collections;

public sealed partial class BitArray : ICollection, ICloneable
{
    private int[] _words = [];
    private int _length;

    public BitArray(int length) : this(length, false) { }
    public BitArray(int[] values) => (_words, _length) = ((int[])Given(values, "values").Clone(), checked(32 * values.Length));
    public BitArray(BitArray bits) => (_words, _length) = ((int[])Given(bits, "bits")._words.Clone(), bits._length);
    public BitArray(byte[] bytes) : this(checked(8 * Given(bytes, "bytes").Length)) => bytes.CopyTo(Bytes);

    public BitArray(int length, bool defaultValue)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        Length = length;
        if (defaultValue) SetAll(true);
    }

    public BitArray(bool[] values) : this(Given(values, "values").Length)
    {
        for (int i = 0; i < values.Length; i++) Set(i, values[i]);
    }

    public int Count => _length;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;
    public bool this[int index] { get => Get(index); set => Set(index, value); }
    internal Span<byte> Bytes => MemoryMarshal.AsBytes(_words.AsSpan()).Slice(0, (int)((_length + 7L) / 8));

    public int Length
    {
        get => _length;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value);
            Array.Resize(ref _words, (int)((value + 31L) / 32));
            _length = value;
            ClearExcess();
        }
    }

    public bool Get(int index)
    {
        if ((uint)index >= (uint)_length) Throw.IndexOutside(index);
        return (_words[index >> 5] & (1 << index)) != 0;
    }

    public void Set(int index, bool value)
    {
        if ((uint)index >= (uint)_length) Throw.IndexOutside(index);
        if (value) _words[index >> 5] |= 1 << index;
        else _words[index >> 5] &= ~(1 << index);
    }

    public void SetAll(bool value)
    {
        _words.AsSpan().Fill(value ? -1 : 0);
        ClearExcess();
    }

    public bool HasAnySet() => _words.AsSpan().ContainsAnyExcept(0);
    public bool HasAllSet() => !new BitArray(this).Not().HasAnySet();
    public BitArray And(BitArray value) => Combine(value, (x, y) => x & y);
    public BitArray Or(BitArray value) => Combine(value, (x, y) => x | y);
    public BitArray Xor(BitArray value) => Combine(value, (x, y) => x ^ y);
    public BitArray Not() => Combine(this, (x, _) => ~x);
    public BitArray LeftShift(int count) => Shift(count, direction: -1);
    public BitArray RightShift(int count) => Shift(count, direction: 1);
    public object Clone() => new BitArray(this);

    public void CopyTo(Array array, int index)
    {
        Array source = Given(array, "array") switch
        {
            int[] => _words,
            byte[] => Bytes.ToArray(),
            bool[] => Linq.Enumerable.ToArray(Linq.Enumerable.Cast<bool>(this)),
            _ => throw new ArgumentException("Only supported array types for CopyTo on BitArrays are Boolean[], Int32[] and Byte[].", "array"),
        };
        Throw.IfNotRange(index, source.Length, array.Length);
        source.CopyTo(array, index);
    }

    public IEnumerator GetEnumerator() => new StrictEnumerator(new IndexEnumerator<bool>(_length, Get, () => _length));

    private BitArray Combine(BitArray value, Func<int, int, int> operation)
    {
        if (Given(value, "value")._length != _length) Throw.Argument("Array lengths must be the same.");
        for (int i = 0; i < _words.Length; i++) _words[i] = operation(_words[i], value._words[i]);
        ClearExcess();
        return this;
    }

    private BitArray Shift(int count, int direction)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        int[] old = _words;
        long WordAt(int index) => (uint)index < (uint)old.Length ? (uint)old[index] : 0;
        int offset = count * direction;
        _words = new int[old.Length];
        for (int i = 0, from = offset >> 5; i < old.Length; i++, from++) _words[i] = (int)((WordAt(from + 1) << 32 | WordAt(from)) >> (offset & 31));
        ClearExcess();
        return this;
    }

    private void ClearExcess()
    {
        if (_length % 32 != 0) _words[^1] &= (1 << _length) - 1;
    }

    private static T Given<T>(T argument, string name) where T : class => argument ?? throw new ArgumentNullException(name);
}
