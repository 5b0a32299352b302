// Bodiless methods that reach the private members of other types.
using System;
using System.Runtime.CompilerServices;

class Safe
{
    private static string motto = "closed";
    private int gold;

    private Safe(int gold) => this.gold = gold;

    private string Count(string unit) => gold + " " + unit;
    private static T Echo<T>(T value) => value;
    public override string ToString() => motto + " " + gold;
}

struct Purse(long coins)
{
    private byte clasp = 1;
    private long coins = coins;

    public override string ToString() => clasp + " " + coins;
}

class Program
{
    [UnsafeAccessor(UnsafeAccessorKind.Constructor)] static extern Safe Make(int gold);
    [UnsafeAccessor(UnsafeAccessorKind.Method)] static extern string Count(Safe safe, string unit);
    [UnsafeAccessor(UnsafeAccessorKind.StaticMethod, Name = "Echo")] static extern T Repeat<T>(Safe safe, T value);
    [UnsafeAccessor(UnsafeAccessorKind.Field, Name = "gold")] static extern ref int Gold(Safe safe);
    [UnsafeAccessor(UnsafeAccessorKind.StaticField, Name = "motto")] static extern ref string Motto(Safe safe);
    [UnsafeAccessor(UnsafeAccessorKind.Field, Name = "coins")] static extern ref long Coins(ref Purse purse);
    [UnsafeAccessor(UnsafeAccessorKind.Field, Name = "coins")] static extern ref long CoinsOfCopy(Purse purse);
    [UnsafeAccessor(UnsafeAccessorKind.Field)] static extern ref int Silver(Safe safe);
    [UnsafeAccessor(UnsafeAccessorKind.Method)] static extern void Crack(Safe safe);

    static void Try(Action action)
    {
        try { action(); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
    }

    static void Main()
    {
        Safe safe = Make(3);
        Gold(safe) += 4;
        Motto(null) = "open";
        Func<Safe, string, string> count = Count;
        Console.WriteLine(safe + ", " + count(safe, "bars") + ", " + Repeat(null, 1.5));
        var purse = new Purse(5);
        Coins(ref purse)++;
        Console.WriteLine(purse);
        Try(() => Gold(null)++);
        Try(() => CoinsOfCopy(purse));
        Try(() => Silver(safe));
        Try(() => Crack(safe));
    }
}
