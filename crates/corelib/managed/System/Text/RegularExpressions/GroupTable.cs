// The groups of a pattern in the order of their numbers. A group's place in that order is its slot.
using System.Collections.Generic;
using System.Globalization;

namespace System.Text.RegularExpressions;

internal sealed class GroupTable
{
    public readonly int[] Numbers;
    public readonly string[] Names;

    // Null unless some group has a word for a name.
    private readonly Dictionary<string, int> _numbersOfWords;

    /// Groups with a word for a name take the lowest numbers that are left.
    public GroupTable(int unnamed, List<string> named)
    {
        var numbers = new List<int>();
        for (int number = 0; number <= unnamed; number++) numbers.Add(number);
        if (named.Count > 0) _numbersOfWords = NumberNamed(numbers, named);
        Numbers = numbers.ToArray();
        Names = new string[Numbers.Length];
        for (int slot = 0; slot < Names.Length; slot++) Names[slot] = NameOf(Numbers[slot]);
        foreach (string name in named) Names[SlotOf(name)] = name;
    }

    public int Count => Numbers.Length;

    public static string NameOf(int number) => Convert.ToString(number, 10);

    public int SlotOf(int number) =>
        (uint)number < (uint)Count && Numbers[number] == number
            ? number
            : Math.Max(Array.BinarySearch(Numbers, number), -1);

    public int SlotOf(string name)
    {
        if (TryReadNumber(name, out int number)) return SlotOf(number);
        return _numbersOfWords != null && _numbersOfWords.TryGetValue(name, out number) ? SlotOf(number) : -1;
    }

    private static bool TryReadNumber(string name, out int number)
    {
        number = 0;
        return name is [>= '0' and <= '9', ..] && int.TryParse(name, NumberStyles.None, null, out number);
    }

    private static Dictionary<string, int> NumberNamed(List<int> numbers, List<string> named)
    {
        var taken = new HashSet<int>(numbers);
        foreach (string name in named)
        {
            if (TryReadNumber(name, out int number) && taken.Add(number)) numbers.Add(number);
        }
        var numbersOfWords = new Dictionary<string, int>();
        int free = 0;
        foreach (string name in named)
        {
            if (char.IsAsciiDigit(name[0]) || numbersOfWords.ContainsKey(name)) continue;
            while (!taken.Add(free)) free++;
            numbersOfWords.Add(name, free);
            numbers.Add(free);
        }
        numbers.Sort();
        return numbersOfWords;
    }
}
