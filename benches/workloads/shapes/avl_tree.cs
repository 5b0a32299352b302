// Stresses recursion over linked objects, with unpredictable branches: insertions and look-ups in an AVL tree.
using System;

sealed class Node
{
    public int Key, Height = 1;
    public Node Left, Right;
}

static class Program
{
    const int Operations = 150000;

    static int Height(Node node) { return node == null ? 0 : node.Height; }
    static int Lean(Node node) { return Height(node.Left) - Height(node.Right); }

    static Node Measured(Node node)
    {
        node.Height = 1 + Math.Max(Height(node.Left), Height(node.Right));
        return node;
    }

    static Node RotateRight(Node node)
    {
        Node top = node.Left;
        node.Left = top.Right;
        top.Right = Measured(node);
        return Measured(top);
    }

    static Node RotateLeft(Node node)
    {
        Node top = node.Right;
        node.Right = top.Left;
        top.Left = Measured(node);
        return Measured(top);
    }

    static Node Insert(Node node, int key)
    {
        if (node == null) return new Node { Key = key };
        if (key < node.Key) node.Left = Insert(node.Left, key);
        else if (key > node.Key) node.Right = Insert(node.Right, key);
        int lean = Lean(node);
        if (lean > 1)
        {
            if (Lean(node.Left) < 0) node.Left = RotateLeft(node.Left);
            return RotateRight(node);
        }
        if (lean < -1)
        {
            if (Lean(node.Right) > 0) node.Right = RotateRight(node.Right);
            return RotateLeft(node);
        }
        return Measured(node);
    }

    static bool Contains(Node node, int key)
    {
        while (node != null && node.Key != key) node = key < node.Key ? node.Left : node.Right;
        return node != null;
    }

    static void Main()
    {
        Node root = null;
        uint seed = 1;
        int found = 0;
        for (int i = 0; i < Operations; i++)
        {
            seed = seed * 1664525 + 1013904223;
            root = Insert(root, (int)(seed >> 16));
            if (Contains(root, i & 0xffff)) found++;
        }
        Console.WriteLine(root.Height);
        Console.WriteLine(found);
    }
}
