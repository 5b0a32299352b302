// The structure under the immutable lists, sets and dictionaries: a sequence held in a tree that is balanced by size.
// An edit copies one path and shares the rest. Null is the empty tree.
using System.Collections.Generic;

namespace System.Collections.Immutable;

internal sealed class Tree<T>(Tree<T> left, T item, Tree<T> right)
{
    public readonly Tree<T> Left = left, Right = right;
    public readonly T Item = item;
    public readonly int Size = left.Count + 1 + right.Count;

    /// With a builder, it refuses to go on once that has changed.
    public struct Cursor(Tree<T> root, ITreeBuilder<T> builder = null)
    {
        /// The nodes whose item and right subtree are still to come.
        private Stack<Tree<T>> _pending;
        private Tree<T> _current;

        public readonly T Current => _current == null ? throw new InvalidOperationException() : _current.Item;

        public bool MoveNext()
        {
            if (builder != null && builder.Root != root) Throw.CollectionModified();
            Tree<T> node = _pending == null ? root : _current?.Right;
            for (_pending ??= new(); node != null; node = node.Left) _pending.Push(node);
            return _pending.TryPop(out _current);
        }

        public void Reset() => this = new(builder == null ? root : builder.Root, builder);
    }
}

internal interface ITreeBuilder<T>
{
    Tree<T> Root { get; }
}

internal static class Tree
{
    // A subtree may outweigh its sibling this many times; past the second ratio, one rotation would not be enough.
    private const int Imbalance = 3, DoubleRotationRatio = 2;

    public static Tree<T> Of<T>(ReadOnlySpan<T> items)
    {
        int middle = items.Length / 2;
        return items.IsEmpty ? null : new(Of(items.Slice(0, middle)), items[middle], Of(items.Slice(middle + 1)));
    }

    extension<T>(Tree<T> tree)
    {
        public int Count => tree == null ? 0 : tree.Size;
    }

    public static ref readonly T At<T>(this Tree<T> tree, int index)
    {
        if ((uint)index >= (uint)tree.Count) Throw.ArgumentOutOfRange("index");
        for (int before; (before = tree.Left.Count) != index;)
        {
            if (index < before) tree = tree.Left;
            else (tree, index) = (tree.Right, index - before - 1);
        }
        return ref tree.Item;
    }

    public static Tree<T> Insert<T>(this Tree<T> tree, int index, T item)
    {
        if (tree == null) return new(null, item, null);
        int before = tree.Left.Count;
        return index <= before
            ? Balanced(tree.Left.Insert(index, item), tree.Item, tree.Right)
            : Balanced(tree.Left, tree.Item, tree.Right.Insert(index - before - 1, item));
    }

    public static Tree<T> Set<T>(this Tree<T> tree, int index, T item)
    {
        int before = tree.Left.Count;
        return index == before ? new(tree.Left, item, tree.Right)
            : index < before ? new(tree.Left.Set(index, item), tree.Item, tree.Right)
            : new(tree.Left, tree.Item, tree.Right.Set(index - before - 1, item));
    }

    public static Tree<T> RemoveAt<T>(this Tree<T> tree, int index)
    {
        int before = tree.Left.Count;
        if (index < before) return Balanced(tree.Left.RemoveAt(index), tree.Item, tree.Right);
        if (index > before) return Balanced(tree.Left, tree.Item, tree.Right.RemoveAt(index - before - 1));
        return tree.Right == null ? tree.Left : Balanced(tree.Left, tree.Right.At(0), tree.Right.RemoveAt(0));
    }

    public static Tree<T> Concat<T>(Tree<T> left, Tree<T> right) =>
        right == null ? left : Join(left, right.At(0), right.RemoveAt(0));

    public static Tree<T> Take<T>(this Tree<T> tree, int count)
    {
        if (count == tree.Count) return tree;
        int before = tree.Left.Count;
        return count <= before
            ? tree.Left.Take(count)
            : Join(tree.Left, tree.Item, tree.Right.Take(count - before - 1));
    }

    public static Tree<T> Skip<T>(this Tree<T> tree, int count)
    {
        if (count == 0) return tree;
        int before = tree.Left.Count;
        return count > before
            ? tree.Right.Skip(count - before - 1)
            : Join(tree.Left.Skip(count), tree.Item, tree.Right);
    }

    public static IEnumerable<T> Backwards<T>(this Tree<T> tree)
    {
        var pending = new Stack<Tree<T>>();
        while (true)
        {
            for (; tree != null; tree = tree.Right) pending.Push(tree);
            if (!pending.TryPop(out Tree<T> next)) yield break;
            yield return next.Item;
            tree = next.Left;
        }
    }

    /// Like `Balanced`, for sides of any sizes.
    private static Tree<T> Join<T>(Tree<T> left, T item, Tree<T> right)
    {
        if (Weight(right) > Imbalance * Weight(left))
            return Balanced(Join(left, item, right.Left), right.Item, right.Right);
        if (Weight(left) > Imbalance * Weight(right))
            return Balanced(left.Left, left.Item, Join(left.Right, item, right));
        return new(left, item, right);
    }

    private static Tree<T> Balanced<T>(Tree<T> left, T item, Tree<T> right)
    {
        if (Weight(right) > Imbalance * Weight(left))
            return Weight(right.Left) >= DoubleRotationRatio * Weight(right.Right)
                ? new(new(left, item, right.Left.Left), right.Left.Item, new(right.Left.Right, right.Item, right.Right))
                : new(new(left, item, right.Left), right.Item, right.Right);
        if (Weight(left) > Imbalance * Weight(right))
            return Weight(left.Right) >= DoubleRotationRatio * Weight(left.Left)
                ? new(new(left.Left, left.Item, left.Right.Left), left.Right.Item, new(left.Right.Right, item, right))
                : new(left.Left, left.Item, new(left.Right, item, right));
        return new(left, item, right);
    }

    private static long Weight<T>(Tree<T> tree) => tree.Count + 1L;
}
