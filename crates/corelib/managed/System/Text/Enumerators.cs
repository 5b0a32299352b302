// Walking text by lines and by runes.
using System.Collections;
using System.Collections.Generic;

namespace System.Text;

public ref struct SpanLineEnumerator : IEnumerator<ReadOnlySpan<char>>
{
    private ReadOnlySpan<char> rest;
    private bool active;

    internal SpanLineEnumerator(ReadOnlySpan<char> text)
    {
        rest = text;
        active = true;
    }

    public ReadOnlySpan<char> Current { get; private set; }
    public SpanLineEnumerator GetEnumerator() => this;
    object IEnumerator.Current => throw new NotSupportedException();
    void IEnumerator.Reset() => Throw.NotSupported();
    void IDisposable.Dispose() { }

    public bool MoveNext()
    {
        if (!active) return false;
        int end = Utf16.IndexOfAny(rest, "\r\n\f\u0085\u2028\u2029");
        active = end >= 0;
        Current = active ? rest.Slice(0, end) : rest;
        if (active) rest = rest.Slice(end + (rest.Slice(end) is ['\r', '\n', ..] ? 2 : 1));
        return true;
    }
}

public ref struct SpanRuneEnumerator : IEnumerator<Rune>
{
    private ReadOnlySpan<char> rest;
    private Rune current;

    internal SpanRuneEnumerator(ReadOnlySpan<char> text) => rest = text;

    public Rune Current => current;
    public SpanRuneEnumerator GetEnumerator() => this;
    object IEnumerator.Current => current;
    void IEnumerator.Reset() => Throw.NotSupported();
    void IDisposable.Dispose() { }

    public bool MoveNext()
    {
        Rune.DecodeFromUtf16(rest, out current, out int consumed);
        rest = rest.Slice(consumed);
        return consumed > 0;
    }
}

public struct StringRuneEnumerator : IEnumerable<Rune>, IEnumerator<Rune>
{
    private readonly string text;
    private int next;
    private Rune current;

    internal StringRuneEnumerator(string text) => this.text = text;

    public Rune Current => current;
    object IEnumerator.Current => current;

    public bool MoveNext()
    {
        Rune.DecodeFromUtf16(text.AsSpan(next), out current, out int consumed);
        next += consumed;
        return consumed > 0;
    }

    public StringRuneEnumerator GetEnumerator() => this;
    IEnumerator<Rune> IEnumerable<Rune>.GetEnumerator() => this;
    IEnumerator IEnumerable.GetEnumerator() => this;
    void IEnumerator.Reset() => next = 0;
    void IDisposable.Dispose() { }
}
