// Numbers written with Hebrew letters, as dates of the Hebrew calendar have them.
using System.Text;

namespace System.Globalization;

internal static class HebrewNumerals
{
    // One to nine, ten to ninety, and one hundred to four hundred.
    private const string Letters = "אבגדהוזחטיכלמנסעפצקרשת";

    private static int ValueAt(int place) => (place % 9 + 1) * (place < 9 ? 1 : place < 18 ? 10 : 100);

    // The thousands of a year are left out.
    internal static string Format(int number)
    {
        var text = new StringBuilder();
        number %= 1000;
        for (int place = Letters.Length - 1; number > 0;)
        {
            // 15 and 16 are nine and the rest, since with ten they would spell a name of God.
            if (ValueAt(place) > number || number is 15 or 16 && ValueAt(place) == 10)
            {
                place--;
                continue;
            }
            text.Append(Letters[place]);
            number -= ValueAt(place);
        }
        return (text.Length > 1 ? text.Insert(text.Length - 1, '"') : text.Append('\'')).ToString();
    }

    internal static bool TryTake(ref Scanner scanner, out int number)
    {
        Scanner ahead = scanner;
        number = 0;
        while (TakeLetter(ref ahead, ref number) && number < 1000)
        {
            if (ahead.Take('\'') || ahead.Take('"') && TakeLetter(ref ahead, ref number))
            {
                scanner = ahead;
                return true;
            }
        }
        return false;
    }

    private static bool TakeLetter(ref Scanner scanner, ref int sum)
    {
        int place = Letters.IndexOf(scanner.Next);
        sum += place < 0 ? 0 : ValueAt(place);
        return place >= 0 && scanner.Take(scanner.Next);
    }
}
