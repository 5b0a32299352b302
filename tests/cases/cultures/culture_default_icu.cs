// With ICU on, default string order and formats are those of the user's language.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
Console.WriteLine(string.Join(" ", new[] { "banana", "Apple", "cherry", "Date" }.OrderBy(x => x)));
Console.WriteLine(string.Join(" ", new SortedSet<string> { "b", "C", "a" }));
Console.WriteLine(string.Join(" ", new[] { "b", "A", "a", "B" }.Order(StringComparer.InvariantCulture)));
Console.WriteLine(string.Compare("a", "B") + " " + "a".CompareTo("d"));
Console.WriteLine(string.Compare("a10", "a9", CultureInfo.InvariantCulture, CompareOptions.NumericOrdering));
Console.WriteLine("\u00e9".Normalize(System.Text.NormalizationForm.FormD).Length);
Console.WriteLine($"{1234.5m:C} {0.256:P1} {new DateTime(2024, 3, 5):d}");
try { Console.WriteLine(5m.ToString("C", new CultureInfo("en-US"))); } catch (Exception e) { Console.WriteLine(e.GetType().Name); }
