// ImmutableStack<T>, a linked list, and ImmutableQueue<T>, a pair of them.
using System.Collections.Generic;
using System.Linq;

namespace System.Collections.Immutable;

public static class ImmutableStack
{
    public static ImmutableStack<T> Create<T>() => ImmutableStack<T>.Empty;
    public static ImmutableStack<T> Create<T>(T item) => Create<T>().Push(item);
    public static ImmutableStack<T> Create<T>(params T[] items) => CreateRange(items);
    public static ImmutableStack<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());

    public static ImmutableStack<T> CreateRange<T>(IEnumerable<T> items) =>
        Throw.IfNull(items).Aggregate(Create<T>(), (stack, item) => stack.Push(item));

    public static IImmutableStack<T> Pop<T>(this IImmutableStack<T> stack, out T value)
    {
        value = stack.Peek();
        return stack.Pop();
    }
}

public sealed class ImmutableStack<T> : IImmutableStack<T>
{
    private readonly T _top;
    private readonly ImmutableStack<T> _rest;

    private ImmutableStack(T top, ImmutableStack<T> rest) => (_top, _rest) = (top, rest);

    public static ImmutableStack<T> Empty => field ??= new(default, null);
    public bool IsEmpty => _rest == null;
    private ImmutableStack<T> NonEmpty => IsEmpty ? throw new InvalidOperationException("This operation does not apply to an empty instance.") : this;

    public ImmutableStack<T> Clear() => Empty;
    public ImmutableStack<T> Push(T value) => new(value, this);
    public T Peek() => NonEmpty._top;
    public ref readonly T PeekRef() => ref NonEmpty._top;
    public ImmutableStack<T> Pop() => NonEmpty._rest;
    public ImmutableStack<T> Pop(out T value) => (ImmutableStack<T>)ImmutableStack.Pop(this, out value);

    IImmutableStack<T> IImmutableStack<T>.Clear() => Clear();
    IImmutableStack<T> IImmutableStack<T>.Pop() => Pop();
    IImmutableStack<T> IImmutableStack<T>.Push(T value) => Push(value);

    public Enumerator GetEnumerator() => new(this);
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();

    IEnumerator<T> IEnumerable<T>.GetEnumerator()
    {
        foreach (T item in this) yield return item;
    }

    public struct Enumerator
    {
        private ImmutableStack<T> _rest;

        internal Enumerator(ImmutableStack<T> stack) => _rest = stack;

        public T Current { get; private set; }

        public bool MoveNext()
        {
            if (_rest.IsEmpty) return false;
            (Current, _rest) = (_rest._top, _rest._rest);
            return true;
        }
    }
}

public static class ImmutableQueue
{
    public static ImmutableQueue<T> Create<T>() => ImmutableQueue<T>.Empty;
    public static ImmutableQueue<T> Create<T>(T item) => Create<T>().Enqueue(item);
    public static ImmutableQueue<T> Create<T>(params T[] items) => CreateRange(items);
    public static ImmutableQueue<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());

    public static ImmutableQueue<T> CreateRange<T>(IEnumerable<T> items) =>
        Throw.IfNull(items).Aggregate(Create<T>(), (queue, item) => queue.Enqueue(item));

    public static IImmutableQueue<T> Dequeue<T>(this IImmutableQueue<T> queue, out T value)
    {
        value = queue.Peek();
        return queue.Dequeue();
    }
}

public sealed class ImmutableQueue<T> : IImmutableQueue<T>
{
    // Items leave the front, and arrive at the back. The front is empty only if the back is.
    private readonly ImmutableStack<T> _front, _back;

    private ImmutableQueue(ImmutableStack<T> front, ImmutableStack<T> back) =>
        (_front, _back) = front.IsEmpty ? (ImmutableStack.CreateRange(back), front) : (front, back);

    public static ImmutableQueue<T> Empty => field ??= new(ImmutableStack<T>.Empty, ImmutableStack<T>.Empty);
    public bool IsEmpty => _front.IsEmpty;

    public ImmutableQueue<T> Clear() => Empty;
    public ImmutableQueue<T> Enqueue(T value) => new(_front, _back.Push(value));
    public T Peek() => _front.Peek();
    public ref readonly T PeekRef() => ref _front.PeekRef();
    public ImmutableQueue<T> Dequeue() => new(_front.Pop(), _back);
    public ImmutableQueue<T> Dequeue(out T value) => (ImmutableQueue<T>)ImmutableQueue.Dequeue(this, out value);

    IImmutableQueue<T> IImmutableQueue<T>.Clear() => Clear();
    IImmutableQueue<T> IImmutableQueue<T>.Dequeue() => Dequeue();
    IImmutableQueue<T> IImmutableQueue<T>.Enqueue(T value) => Enqueue(value);

    private IEnumerator<T> Items() => _front.Concat(_back.Reverse()).GetEnumerator();

    public Enumerator GetEnumerator() => new(Items());
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Items();
    IEnumerator IEnumerable.GetEnumerator() => Items();

    public struct Enumerator
    {
        private readonly IEnumerator<T> _items;

        internal Enumerator(IEnumerator<T> items) => _items = items;

        public T Current => _items.Current;

        public bool MoveNext() => _items.MoveNext();
    }
}
