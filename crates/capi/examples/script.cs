// The guest of host.c.
using System;
using System.Runtime.InteropServices;

public static class Script
{
    [DllImport("host")] static extern string Translate(string word);
    [DllImport("host")] static extern int Apply(Func<int, int> function, int argument);
    [DllImport("host")] static extern int Ask();

    public static string Greet(string name)
    {
        Console.WriteLine("greeting " + name);
        return Translate("hello") + ", " + name;
    }

    public static string TryTranslate(string word)
    {
        try { return Translate(word); }
        catch (ExternalException error) { return error.Message; }
    }

    public static int[] Squares(int[] numbers)
    {
        for (int i = 0; i < numbers.Length; i++) numbers[i] = Apply(n => n * n, numbers[i]);
        return numbers;
    }

    public static int Divide(int a, int b) => a / b;

    public static int Wager(int stake) => stake * Ask();

    public static void Spin()
    {
        while (true) { }
    }
}

public class Locker(int number)
{
    public int Number = number;
    public object Content;

    public object Open() => Content;
}
