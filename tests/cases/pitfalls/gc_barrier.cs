// However a young object is stored in an old one, it survives a collection of the young.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;

class Item(int value)
{
    public readonly int Value = value;

    public int Read() => Value;
}

struct Pair
{
    public long Number = 1;
    public Item Item;

    public Pair() { }
}

[InlineArray(40)]
struct Row
{
    private Item first;
}

class Holder
{
    public Item Field;
    public volatile Item Volatile;
    public Pair Pair;
    public Row Row;
    public Func<int> Function;
}

static class Program
{
    static int made;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static Item Young() => new(++made);

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Assign<T>(ref T place, T value) => place = value;

    static void Check<T>(string name, T old, Action<T> store, Func<T, Item> load)
    {
        GC.Collect();
        store(old);
        GC.Collect(0);
        // Whatever was freed is written over.
        var filler = new List<Item>();
        for (int i = 0; i < 40; i++) filler.Add(new Item(-1));
        Console.WriteLine($"{name}: {load(old).Value == made}");
    }

    static Row YoungRow()
    {
        var row = new Row();
        row[39] = Young();
        return row;
    }

    static void Main()
    {
        Check("field", new Holder(), old => old.Field = Young(), old => old.Field);
        Check("volatile", new Holder(), old => old.Volatile = Young(), old => old.Volatile);
        Check("pointer", new Holder(), old => Assign(ref old.Field, Young()), old => old.Field);
        Check("exchange", new Holder(), old => Interlocked.Exchange(ref old.Field, Young()), old => old.Field);
        Check("compare", new Holder(), old => Interlocked.CompareExchange(ref old.Field, Young(), null), old => old.Field);
        Check("struct", new Holder(), old => old.Pair = new Pair { Item = Young() }, old => old.Pair.Item);
        Check("by pointer", new Holder(), old => Assign(ref old.Pair, new Pair { Item = Young() }), old => old.Pair.Item);
        Check("long struct", new Holder(), old => old.Row = YoungRow(), old => old.Row[39]);
        Check("delegate", new Holder(), old => old.Function = Young().Read, old => (Item)old.Function.Target);
        Check("reflection", new Holder(), old => typeof(Holder).GetField("Field").SetValue(old, Young()), old => old.Field);
        Check("box", (object)new Pair(), old => Unsafe.Unbox<Pair>(old).Item = Young(), old => ((Pair)old).Item);

        foreach (int length in new[] { 50, 20_000 })
        {
            int last = length - 1;
            Check("element", new Item[length], old => old[last] = Young(), old => old[last]);
            Check("checked", new object[length], old => old[last] = Young(), old => (Item)old[last]);
            Check("grid", new Item[2, length], old => old[1, last] = Young(), old => old[1, last]);
            Check("cube", new Item[1, 1, length], old => old[0, 0, last] = Young(), old => old[0, 0, last]);
            Check("structs", new Pair[length], old => old[last] = new Pair { Item = Young() }, old => old[last].Item);
            Check("rows", new Row[length / 10], old => old[^1] = YoungRow(), old => old[^1][39]);
            Check("span", new Item[length], old => old.AsSpan()[last] = Young(), old => old[last]);
            Check("copy", new Item[length], old => Array.Copy(new[] { Young() }, 0, old, last, 1), old => old[last]);
            Check("set", new Item[length], old => old.SetValue(Young(), last), old => old[last]);
            Check("fill", new Item[length], old =>
            {
                old.AsSpan(1).Fill(Young());
                old.AsSpan(0, last).Clear();
            }, old => old[last]);
            Check("reverse", new Item[length], old =>
            {
                old[0] = Young();
                Array.Reverse(old);
            }, old => old[last]);
        }
    }
}
