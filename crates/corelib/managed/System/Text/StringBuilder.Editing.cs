// Inserting, removing, replacing and copying inside a StringBuilder.
namespace System.Text;

public sealed partial class StringBuilder
{
    public StringBuilder Insert(int index, ReadOnlySpan<char> value)
    {
        if ((uint)index > (uint)Length) Throw.IndexMustBeLessOrEqual(nameof(index));
        Splice(index, 0, value);
        return this;
    }

    public StringBuilder Insert(int index, string value) => Insert(index, value.AsSpan());
    public StringBuilder Insert(int index, char value) => Insert(index, new ReadOnlySpan<char>(in value));
    public StringBuilder Insert(int index, char[] value) => Insert(index, new ReadOnlySpan<char>(value));
    public StringBuilder Insert(int index, object value) => Insert(index, value?.ToString());
    public StringBuilder Insert(int index, bool value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, sbyte value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, byte value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, short value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, ushort value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, int value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, uint value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, long value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, ulong value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, float value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, double value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, decimal value) => Insert(index, value.ToString());

    public StringBuilder Insert(int index, char[] value, int startIndex, int charCount) =>
        Insert(index, Part(value, value is null, startIndex, charCount));

    public StringBuilder Insert(int index, string value, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        var repeated = new StringBuilder();
        while (count-- > 0) repeated.Append(value);
        return Insert(index, repeated.Written);
    }

    public StringBuilder Remove(int startIndex, int length)
    {
        if (length < 0) ArgumentOutOfRangeException.ThrowIfNegative(length);
        if (startIndex < 0) ArgumentOutOfRangeException.ThrowIfNegative(startIndex);
        if (length > Length - startIndex) Throw.IndexMustBeLessOrEqual(nameof(length));
        Splice(startIndex, length, default);
        return this;
    }

    public StringBuilder Replace(char oldChar, char newChar) => Replace(oldChar, newChar, 0, Length);
    public StringBuilder Replace(string oldValue, string newValue) => Replace(oldValue, newValue, 0, Length);

    public StringBuilder Replace(ReadOnlySpan<char> oldValue, ReadOnlySpan<char> newValue) =>
        Replace(oldValue, newValue, 0, Length);

    public StringBuilder Replace(char oldChar, char newChar, int startIndex, int count) =>
        Replace(new ReadOnlySpan<char>(in oldChar), new ReadOnlySpan<char>(in newChar), startIndex, count);

    public StringBuilder Replace(string oldValue, string newValue, int startIndex, int count) =>
        Replace(Throw.IfNull(oldValue).AsSpan(), newValue.AsSpan(), startIndex, count);

    public StringBuilder Replace(ReadOnlySpan<char> oldValue, ReadOnlySpan<char> newValue, int startIndex, int count)
    {
        if ((uint)startIndex > (uint)Length) Throw.IndexMustBeLessOrEqual(nameof(startIndex));
        if ((uint)count > (uint)(Length - startIndex)) Throw.IndexMustBeLessOrEqual(nameof(count));
        if (oldValue.IsEmpty) throw new ArgumentException("The value cannot be an empty string.", nameof(oldValue));
        Splice(startIndex, count, ToString(startIndex, count).ReplaceAll(oldValue, newValue, ignoreCase: false));
        return this;
    }

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(destination);
        ArgumentOutOfRangeException.ThrowIfNegative(destinationIndex);
        if (destinationIndex > destination.Length - count)
            throw new ArgumentException(
                "Either offset did not refer to a position in the string, or there is an insufficient length of " +
                "destination character array.");
        CopyTo(sourceIndex, destination.AsSpan(destinationIndex), count);
    }

    public void CopyTo(int sourceIndex, Span<char> destination, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        if ((uint)sourceIndex > (uint)Length) Throw.IndexMustBeLessOrEqual(nameof(sourceIndex));
        if (count > Length - sourceIndex)
            throw new ArgumentException("Source string was not long enough. Check sourceIndex and count.");
        Contiguous(sourceIndex, count).CopyTo(destination);
    }
}
