// The gap of a StringBuilder: unused room inside its array, at the place of the last edit. A run of edits near one
// place then moves only the text between them, and not all that follows. Appending takes no notice of the gap.
using System.Runtime.CompilerServices;

namespace System.Text;

public sealed partial class StringBuilder
{
    // Moving this many characters costs less than keeping a gap.
    private const int LongestShiftedTail = 512;

    // The text is `chars[..gapStart]`, and then `chars[(gapStart + gapLength)..length]`.
    private int gapStart;
    private int gapLength;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private int PlaceOf(int index) => index < gapStart ? index : index + gapLength;

    /// A part of the text, in one piece.
    [MethodImpl(MethodImplOptions.NoInlining)]
    private Span<char> Contiguous(int start, int count)
    {
        if (start < gapStart && gapStart < start + count) MoveGap(start + count);
        return new Span<char>(chars, PlaceOf(start), count);
    }

    private void Splice(int index, int removed, ReadOnlySpan<char> inserted)
    {
        int tail = Length - index - removed;
        int growth = inserted.Length - removed;
        if (tail <= LongestShiftedTail && (gapLength == 0 || index >= gapStart))
        {
            Reserve(growth);
            int place = index + gapLength;
            length = Put(chars, place + inserted.Length, new ReadOnlySpan<char>(chars, place + removed, tail));
            Put(chars, place, inserted);
            return;
        }
        MoveGap(index);
        if (gapLength < growth) WidenGap(index, growth);
        gapStart = Put(chars, index, inserted);
        gapLength -= growth;
    }

    private void MoveGap(int index)
    {
        if (gapLength > 0 && index < gapStart)
        {
            Put(chars, index + gapLength, new ReadOnlySpan<char>(chars, index, gapStart - index));
        }
        else if (gapLength > 0)
        {
            Put(chars, gapStart, new ReadOnlySpan<char>(chars, gapStart + gapLength, index - gapStart));
        }
        gapStart = index;
    }

    /// Takes half of the room at the end too, so that widening is rare.
    private void WidenGap(int index, int needed)
    {
        Reserve(needed);
        int extra = Math.Max(needed, (chars.Length - length) / 2);
        int place = index + gapLength;
        length = Put(chars, place + extra, new ReadOnlySpan<char>(chars, place, length - place));
        gapStart = index;
        gapLength += extra;
    }

    private void Truncate(int newLength)
    {
        if (newLength <= gapStart) gapLength = 0;
        length = newLength + gapLength;
    }
}
