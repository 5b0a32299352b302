// Enumerating the matches in a span, and the ranges between them, with no allocation.
using System.Collections;
using System.Collections.Generic;

namespace System.Text.RegularExpressions;

public partial class Regex
{
    public ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input) => EnumerateMatches(input, StartOf(input));
    public ValueSplitEnumerator EnumerateSplits(ReadOnlySpan<char> input) => EnumerateSplits(input, 0);

    public ValueSplitEnumerator EnumerateSplits(ReadOnlySpan<char> input, int count) =>
        EnumerateSplits(input, count, StartOf(input));

    public ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input, int startat) =>
        new(this, input, CheckStart(input, startat));

    public ValueSplitEnumerator EnumerateSplits(ReadOnlySpan<char> input, int count, int startat) =>
        new(this, input, CheckCount(count, least: 0), CheckStart(input, startat));

    public ref struct ValueMatchEnumerator : IEnumerator<ValueMatch>
    {
        private readonly Regex _regex;
        private readonly ReadOnlySpan<char> _input;
        private int _origin;
        private bool _isAfterEmpty;

        internal ValueMatchEnumerator(Regex regex, ReadOnlySpan<char> input, int origin)
        {
            _regex = regex;
            _input = input;
            _origin = origin;
        }

        public ValueMatch Current { readonly get; private set; }
        readonly object IEnumerator.Current => throw new NotSupportedException();

        public readonly ValueMatchEnumerator GetEnumerator() => this;

        public bool MoveNext()
        {
            if (!_regex.TryFind(_input, _origin, _isAfterEmpty, out int index, out int end)) return false;
            Current = new ValueMatch(index, end - index);
            _origin = _regex.RightToLeft ? index : end;
            _isAfterEmpty = index == end;
            return true;
        }

        readonly void IEnumerator.Reset() => Throw.NotSupported();
        readonly void IDisposable.Dispose() { }
    }

    public ref struct ValueSplitEnumerator : IEnumerator<Range>
    {
        private readonly bool _isBackwards;
        private ValueMatchEnumerator _matches;
        private Range _rest;
        private int _partsLeft;

        internal ValueSplitEnumerator(Regex regex, ReadOnlySpan<char> input, int count, int origin)
        {
            _isBackwards = regex.RightToLeft;
            _matches = new ValueMatchEnumerator(regex, input, origin);
            _rest = 0..input.Length;
            _partsLeft = count == 0 ? int.MaxValue : count;
        }

        public Range Current { readonly get; private set; }
        readonly object IEnumerator.Current => Current;

        public readonly ValueSplitEnumerator GetEnumerator() => this;

        public bool MoveNext()
        {
            if (_partsLeft == 0) return false;
            if (--_partsLeft == 0 || !_matches.MoveNext())
            {
                Current = _rest;
                _partsLeft = 0;
                return true;
            }
            Range before = _rest.Start.._matches.Current.Index;
            Range after = (_matches.Current.Index + _matches.Current.Length).._rest.End;
            Current = _isBackwards ? after : before;
            _rest = _isBackwards ? before : after;
            return true;
        }

        readonly void IEnumerator.Reset() => Throw.NotSupported();
        readonly void IDisposable.Dispose() { }
    }
}
