// Text as a sequence of grapheme clusters, the units that a reader takes for characters.
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Globalization;

public class StringInfo(string value)
{
    public StringInfo() : this("") { }

    public string String { get; set => field = Throw.IfNull(value); } = Throw.IfNull(value);
    public int LengthInTextElements => ParseCombiningCharacters(String).Length;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int GetNextTextElementLength(ReadOnlySpan<char> str);

    public static int GetNextTextElementLength(string str) => GetNextTextElementLength(str, 0);
    public static string GetNextTextElement(string str) => GetNextTextElement(str, 0);
    public static TextElementEnumerator GetTextElementEnumerator(string str) => GetTextElementEnumerator(str, 0);

    public static TextElementEnumerator GetTextElementEnumerator(string str, int index) =>
        new(Throw.IfNull(str), index);

    public static int GetNextTextElementLength(string str, int index) =>
        GetNextTextElementLength(Throw.IfNull(str).AsSpan(index));

    public static string GetNextTextElement(string str, int index) =>
        Throw.IfNull(str).Substring(index, GetNextTextElementLength(str, index));

    public static int[] ParseCombiningCharacters(string str)
    {
        var starts = new List<int>();
        for (int at = 0; at < Throw.IfNull(str).Length; at += GetNextTextElementLength(str, at)) starts.Add(at);
        return starts.ToArray();
    }

    public string SubstringByTextElements(int startingTextElement) =>
        SubstringByTextElements(startingTextElement, LengthInTextElements - startingTextElement);

    public string SubstringByTextElements(int startingTextElement, int lengthInTextElements)
    {
        int[] starts = ParseCombiningCharacters(String);
        if ((uint)startingTextElement >= starts.Length) Throw.ArgumentOutOfRange(nameof(startingTextElement));
        if ((uint)lengthInTextElements > starts.Length - startingTextElement)
            Throw.ArgumentOutOfRange(nameof(lengthInTextElements));
        int end = startingTextElement + lengthInTextElements;
        return String[starts[startingTextElement]..(end < starts.Length ? starts[end] : String.Length)];
    }

    public override bool Equals(object value) => value is StringInfo other && String == other.String;
    public override int GetHashCode() => String.GetHashCode();
}

public class TextElementEnumerator : IEnumerator
{
    private readonly string text;
    private readonly int start;
    private string element = "";

    internal TextElementEnumerator(string text, int start) => (this.text, this.start) = (text, start);

    public int ElementIndex { get; private set; }
    public object Current => GetTextElement();
    public void Reset() => (ElementIndex, element) = (0, "");

    public string GetTextElement() =>
        element != ""
            ? element
            : throw new InvalidOperationException("Enumeration has either not started or has already finished.");

    public bool MoveNext()
    {
        ElementIndex += element.Length;
        element = StringInfo.GetNextTextElement(text, start + ElementIndex);
        return element != "";
    }
}
