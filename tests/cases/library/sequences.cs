// Sequences cut into segments at random, and their readers, give the same results wherever the cuts fall.
using System;
using System.Buffers;
using System.Runtime.InteropServices;
using System.Text;

var random = new Random(7);
for (int round = 0; round < 60; round++)
{
    string text = random.GetString("aab,\\;", random.Next(16));
    ReadOnlySequence<char> whole = round % 5 == 0 ? new(("xy" + text).AsMemory(2)) : Segment.Cut(text, random);
    int start = random.Next(text.Length + 2);
    int length = random.Next(text.Length + 1);
    Console.WriteLine($"'{whole}' {whole.Length} {whole.IsSingleSegment} {whole.First.Length} {Parts(whole)}");
    Show(() => Parts(whole.Slice(start)));
    Show(() => Parts(whole.Slice(start, length)));
    Show(() => Parts(whole.Slice(whole.GetPosition(start), whole.GetPosition(length))));
    Show(() => whole.Slice(start, whole.End).ToString());
    Show(() => whole.PositionOf(',') is { } comma ? whole.GetOffset(comma) : -1);
    Show(() => SequenceMarshal.TryGetReadOnlyMemory(whole, out ReadOnlyMemory<char> memory) + memory.ToString());
    Console.WriteLine();

    var reader = new SequenceReader<char>(whole);
    for (int step = 0; step < 6; step++)
    {
        Console.Write($"{Read(ref reader, random)}@{reader.Consumed}:{reader.UnreadSpan}:{reader.UnreadSequence} ");
    }
    Console.WriteLine(reader.End);
}

var numbers = new SequenceReader<byte>(new ReadOnlySequence<byte>([1, 2, 3, 4, 5, 6, 7]));
Console.WriteLine($"{numbers.TryReadBigEndian(out int big)} {big:X} {numbers.TryReadLittleEndian(out short little)}");
Console.WriteLine($"{little:X} {numbers.TryReadBigEndian(out long none)} {none} {numbers.Sequence}");
Console.WriteLine($"{default(ReadOnlySequence<int>).IsEmpty} {ReadOnlySequence<int>.Empty.Slice(0).Length}");

var encoded = new ArrayBufferWriter<byte>();
Console.WriteLine(Encoding.UTF8.GetBytes(Segment.Cut("a\U0001F600\u00e9\U0001F601", random), encoded));
Console.WriteLine(Encoding.UTF8.GetString(new ReadOnlySequence<byte>(encoded.WrittenMemory)));

SearchValues<char> vowels = SearchValues.Create("aeiou\u0101");
Console.WriteLine($"{"rhythm \u0101 go".IndexOfAny(vowels)} {"audio".LastIndexOfAnyExcept(vowels)}");
Console.WriteLine($"{vowels.Contains('\uffff')}");
SearchValues<string> words = SearchValues.Create(["stop", "a long phrase"], StringComparison.OrdinalIgnoreCase);
Console.WriteLine((new string('.', 250) + "A LONG PHRASE stop").AsSpan().IndexOfAny(words));
Console.WriteLine(words.Contains("STOP"));

static string Read(ref SequenceReader<char> reader, Random random)
{
    bool past = random.Next(2) == 0;
    switch (random.Next(9))
    {
        case 0: return reader.TryRead(out char next) + next.ToString().Trim('\0');
        case 1: return reader.TryReadTo(out ReadOnlySpan<char> field, ',', past) + field.ToString();
        case 2: return reader.TryReadTo(out ReadOnlySequence<char> run, "ab", past) + run.ToString();
        case 3: return reader.TryReadTo(out ReadOnlySpan<char> escaped, ',', '\\', past) + escaped.ToString();
        case 4: return reader.TryReadToAny(out ReadOnlySequence<char> part, ",;", past) + part.ToString();
        case 5: return reader.AdvancePastAny('a', 'b').ToString();
        case 6: return reader.IsNext("aa", past).ToString();
        case 7: return reader.TryPeek(3, out char ahead) + ahead.ToString().Trim('\0');
        default:
            reader.Rewind(reader.Consumed / 2);
            return "back";
    }
}

static string Parts(ReadOnlySequence<char> sequence)
{
    string text = "";
    foreach (ReadOnlyMemory<char> part in sequence) text += $"[{part}]";
    return text;
}

static void Show(Func<object> result)
{
    try
    {
        Console.Write(result() + " ");
    }
    catch (ArgumentOutOfRangeException)
    {
        Console.Write("refused ");
    }
}

class Segment : ReadOnlySequenceSegment<char>
{
    public static ReadOnlySequence<char> Cut(string text, Random random)
    {
        var first = new Segment { Memory = text.AsMemory(0, random.Next(text.Length / 2 + 1)) };
        Segment last = first;
        for (int done = first.Memory.Length; done < text.Length; done += last.Memory.Length)
        {
            int length = Math.Min(random.Next(4), text.Length - done);
            var next = new Segment { Memory = text.AsMemory(done, length), RunningIndex = done };
            last.Next = next;
            last = next;
        }
        return new(first, 0, last, last.Memory.Length);
    }
}
