// Programs take the first overload that fits, and serializers write members in the order that they come.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Reflection;

foreach (string name in new[] { "Select", "Where", "Any", "Sum", "Contains", "OrderBy", "GroupBy" })
    Console.WriteLine(typeof(Enumerable).GetMethods().First(method => method.Name == name));
foreach (string name in new[] { "Contains", "IndexOf", "Format", "Split", "Equals", "Concat" })
    Console.WriteLine(typeof(string).GetMethods().First(method => method.Name == name));
Console.WriteLine(typeof(Math).GetMethods().First(method => method.Name == "Max"));
Console.WriteLine(string.Join("; ", typeof(List<int>).GetConstructors().AsEnumerable()));

Type[] types =
[
    typeof(DateTime), typeof(DateTimeOffset), typeof(TimeSpan), typeof(Version), typeof(Uri), typeof(Exception),
    typeof(Complex), typeof(Vector3), typeof(KeyValuePair<int, int>), typeof(List<int>), typeof(Dictionary<int, int>),
    typeof(HashSet<int>), typeof(System.Drawing.Rectangle), typeof(System.IO.FileInfo),
];
foreach (Type type in types)
{
    Console.WriteLine($"{type.Name}: {type.Attributes & (TypeAttributes)0x2000}");
    Console.WriteLine("  " + string.Join(" ", type.GetProperties().Select(property => property.Name)));
    Console.WriteLine("  " + string.Join(" ", type.GetFields().Select(field => field.Name)));
}
foreach (Type type in new[] { typeof(List<int>), typeof(Dictionary<int, int>), typeof(string), typeof(Queue<int>) })
    Console.WriteLine(string.Join(" ", type.GetInterfaces().Select(contract => contract.Name)));
