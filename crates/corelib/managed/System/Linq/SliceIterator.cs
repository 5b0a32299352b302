// What Skip and Take give: the elements at positions from `start` up to `end`. Where it can, it fetches only those.
namespace System.Linq;

internal sealed class SliceIterator<T>(Iterator<T> source, long start, long end) : Stage<T, T>(source)
{
    private long _position;

    public override int Length => CountIn(_source.Length);
    public override bool IsPlainList => _source.IsPlainList;
    public override int KnownCount => _source is OrderedIterator<T> ? CountIn(_source.KnownCount) : Length;

    public override T At(int index) => _source.At((int)(start + index));

    // The order of the elements does not change their number.
    public override int CountAll() => _source is OrderedIterator<T> ? CountIn(_source.CountAll()) : base.CountAll();

    public override bool TryGetEnd(bool last, out T found) =>
        last ? base.TryGetEnd(last, out found) : TryGetAt(0, out found);

    public override bool TryGetAt(int index, out T found)
    {
        found = default;
        long position = start + index;
        return position < end && position <= int.MaxValue && _source.TryGetAt((int)position, out found);
    }

    public override Iterator<T> Slice(long skipped, long count)
    {
        long first = Math.Min(start + skipped, end);
        return new SliceIterator<T>(_source, first, first + Math.Min(count, end - first));
    }

    protected override void Start()
    {
        _input = start == end || _source.Length >= 0 ? null : _source.GetEnumerator();
        _position = _input == null ? start : 0;
    }

    public override bool MoveNext()
    {
        if (_input == null)
        {
            if (_position >= end || _position >= _source.Length) return false;
            _current = _source.At((int)_position++);
            return true;
        }
        while (_position < end && _input.MoveNext())
        {
            if (_position++ < start) continue;
            _current = _input.Current;
            return true;
        }
        Dispose();
        return false;
    }

    public override void Dispose()
    {
        _position = end;
        base.Dispose();
    }

    private int CountIn(int length) => length < 0 ? -1 : (int)Math.Max(Math.Min(length, end) - start, 0);
}
