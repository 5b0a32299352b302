// The balanced (AVL) binary search tree inside SortedSet and SortedDictionary. Nodes know their parents, so stepping
// to a neighbour needs no stack.
namespace System.Collections.Generic;

internal sealed class SearchTree<TKey, TValue>(IComparer<TKey> comparer)
{
    public sealed class Node
    {
        public Node Left, Right, Parent;
        public int Height;
        public TKey Key;
        public TValue Value;

        public Node Child(bool right) => right ? Right : Left;

        public Node Outermost(bool right)
        {
            Node node = this;
            while (node.Child(right) is { } child) node = child;
            return node;
        }

        public Node Neighbour(bool right)
        {
            if (Child(right) is { } child) return child.Outermost(!right);
            Node node = this;
            while (node.Parent?.Child(right) == node) node = node.Parent;
            return node.Parent;
        }
    }

    private readonly IComparer<TKey> _comparer = Natural.NullIfDefault(comparer);
    private Node _root;
    public int Count;
    public int Version;

    public IComparer<TKey> Comparer => _comparer ?? Comparer<TKey>.Default;

    public int Compare(TKey x, TKey y) => Natural.Compare(x, y, _comparer);
    public Node End(bool last) => _root?.Outermost(last);

    public Node Find(TKey key) => Descend(key, out int order) is var node && order == 0 ? node : null;

    /// The node with this key, or else the nearest one above or below it.
    public Node Nearest(TKey key, bool above) => Descend(key, out int order) is var node && order != 0 && order > 0 == above ? node?.Neighbour(above) : node;

    public Node FindOrAdd(TKey key, out bool added)
    {
        Node parent = Descend(key, out int order);
        added = parent == null || order != 0;
        Version++;
        if (!added) return parent;
        var node = new Node { Key = key, Parent = parent, Height = 1 };
        if (parent == null) _root = node;
        else if (order < 0) parent.Left = node;
        else parent.Right = node;
        Count++;
        Rebalance(parent);
        return node;
    }

    /// Takes what `Find` returned, and tells whether that was a node.
    public bool Remove(Node node)
    {
        if (node == null) return false;
        if (node.Left != null && node.Right != null)
        {
            Node successor = node.Right.Outermost(right: false);
            (node.Key, node.Value) = (successor.Key, successor.Value);
            node = successor;
        }
        Replace(node, node.Left ?? node.Right);
        Rebalance(node.Parent);
        Count--;
        Version++;
        return true;
    }

    public void Clear() => (_root, Count, Version) = (null, 0, Version + 1);

    /// The last node on the way to `key`, and how `key` compares with it.
    private Node Descend(TKey key, out int order)
    {
        Node last = null;
        int relation = 0;
        for (Node node = _root; node != null; node = relation < 0 ? node.Left : node.Right)
        {
            last = node;
            relation = Natural.Compare(key, node.Key, _comparer);
            if (relation == 0) break;
        }
        order = relation;
        return last;
    }

    private static int HeightOf(Node node) => node == null ? 0 : node.Height;

    private void Rebalance(Node node)
    {
        for (; node != null; node = node.Parent)
        {
            int left = HeightOf(node.Left), right = HeightOf(node.Right), oldHeight = node.Height;
            if (left - right is >= -1 and <= 1) node.Height = Math.Max(left, right) + 1;
            else
            {
                bool heavySide = right > left;
                node = node.Child(heavySide);
                if (HeightOf(node.Child(!heavySide)) > HeightOf(node.Child(heavySide))) RotateUp(node = node.Child(!heavySide));
                RotateUp(node);
            }
            if (node.Height == oldHeight) return;
        }
    }

    /// Makes a node the parent of its parent.
    private void RotateUp(Node node)
    {
        Node parent = node.Parent, moved;
        Replace(parent, node);
        if (parent.Left == node) (parent.Left, node.Right) = (moved = node.Right, parent);
        else (parent.Right, node.Left) = (moved = node.Left, parent);
        moved?.Parent = parent;
        parent.Parent = node;
        parent.Height = Math.Max(HeightOf(parent.Left), HeightOf(parent.Right)) + 1;
        node.Height = Math.Max(HeightOf(node.Left), HeightOf(node.Right)) + 1;
    }

    private void Replace(Node old, Node replacement)
    {
        Node parent = old.Parent;
        if (parent == null) _root = replacement;
        else if (parent.Left == old) parent.Left = replacement;
        else parent.Right = replacement;
        replacement?.Parent = parent;
    }

    /// Walks from one node to another, for enumerators.
    public struct Cursor(SearchTree<TKey, TValue> tree, Node first, Node last, bool ascending)
    {
        private readonly int _version = tree.Version;
        private Node _current;
        private bool _hasEnded;

        public Cursor(SearchTree<TKey, TValue> tree) : this(tree, tree.End(last: false), tree.End(last: true), ascending: true) { }

        public readonly bool IsOnEntry => _current != null;
        public readonly TKey Key => _current == null ? default : _current.Key;
        public readonly TValue Value => _current == null ? default : _current.Value;

        public bool MoveNext()
        {
            if (_version != tree.Version) Throw.ModifiedSinceEnumerator();
            _hasEnded |= _current == last;
            _current = _hasEnded ? null : _current == null ? first : _current.Neighbour(ascending);
            return !_hasEnded;
        }

        public void Reset()
        {
            _current = null;
            _hasEnded = false;
        }
    }
}
