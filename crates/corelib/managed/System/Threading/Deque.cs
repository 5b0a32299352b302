// A ring buffer that is open at both ends.
namespace System.Threading;

internal sealed class Deque<T>
{
    // Its length is a power of two.
    private T[] items = new T[4];
    private int head;

    public int Count { get; private set; }
    public T First => items[head];
    public T Last => items[IndexOf(Count - 1)];

    public void AddLast(T item)
    {
        if (Count == items.Length)
            Grow();
        items[IndexOf(Count)] = item;
        Count++;
    }

    public T RemoveFirst()
    {
        T item = items[head];
        items[head] = default;
        head = IndexOf(1);
        Count--;
        return item;
    }

    public T RemoveLast()
    {
        T item = Last;
        Count--;
        items[IndexOf(Count)] = default;
        return item;
    }

    public T[] ToArray() => Copy(Count);

    private int IndexOf(int position) => (head + position) & (items.Length - 1);

    private void Grow()
    {
        items = Copy(checked(2 * Count));
        head = 0;
    }

    private T[] Copy(int length)
    {
        var copy = new T[length];
        int beforeWrap = Math.Min(Count, items.Length - head);
        Array.Copy(items, head, copy, 0, beforeWrap);
        Array.Copy(items, 0, copy, beforeWrap, Count - beforeWrap);
        return copy;
    }
}
