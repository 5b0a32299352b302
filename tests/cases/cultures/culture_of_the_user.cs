// LANG decides how numbers, letters and dates behave, until the program chooses a culture.
using System;
using System.Globalization;
using System.Threading.Tasks;

Show();
CultureInfo.DefaultThreadCurrentCulture = new CultureInfo("sv-SE");
Show();
CultureInfo.CurrentCulture = new CultureInfo("en-GB");
await Task.Run(Show);

static void Show()
{
    string[] words = ["öl", "zon", "Ola", "ıs", "is"];
    Array.Sort(words);
    Console.WriteLine($"{-1234.5:N1} {-7} {"title".ToUpper()} {char.ToLower('I')} {string.Join(" ", words)}");
    Console.WriteLine($"{CultureInfo.CurrentCulture} {new DateOnly(2024, 3, 5):D} {double.Parse("1,5")}");
}
