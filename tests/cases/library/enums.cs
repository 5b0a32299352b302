// Names, values, formats and parsing of enums of every width.
using System;
using System.Linq;

Show(Colour.Green, (Colour)7, (Colour)(-1), Rights.None, Rights.Read | Rights.Run, Rights.All, (Rights)64, (Rights)65);
Show(Small.Low, Small.High, Wide.Top, (Wide)(ulong.MaxValue - 1), Twice.B);
foreach (string format in new[] { "G", "d", "X", "F", "", null })
    Show((Rights.Read | Rights.Write).ToString(format), ((Colour)3).ToString(format), Small.Low.ToString(format), Wide.Top.ToString(format));
Show($"{Colour.Blue,8}|{Rights.All:D}|{Small.High:X}", Enum.Format(typeof(Colour), 1, "G"));
Show(Enum.GetNames<Small>());
Show(Enum.GetValues<Small>().Select(value => (object)(int)value).ToArray());
Show(Enum.GetValues(typeof(Rights)).GetType(), Enum.GetValuesAsUnderlyingType<Rights>().GetValue(3), Enum.GetUnderlyingType(typeof(Wide)));
Show(Enum.GetName(Colour.Red), Enum.GetName(typeof(Small), -128), Enum.GetName(typeof(Colour), 9), Enum.ToObject(typeof(Small), 127L));
Show(Enum.IsDefined(Colour.Red), Enum.IsDefined(typeof(Colour), "red"), Enum.IsDefined(typeof(Colour), 2), Enum.IsDefined((Rights)3));
foreach (string text in new[] { "Read", " Read , Run ", "read", "5", "+2", "-1", "300", "Read,", "", " ", "1,2", "0x1", null })
{
    Show(Enum.TryParse(text, out Rights exact), exact, Enum.TryParse(typeof(Rights), text, true, out object loose), loose);
    Try(() => Enum.Parse<Rights>(text));
}
Show(Rights.All.HasFlag(Rights.Run), Rights.Read.HasFlag(Rights.All), Colour.Red.CompareTo(Colour.Blue), Small.High.CompareTo(Small.Low));
Show(Colour.Red.Equals(0), Colour.Red.Equals(Colour.Red), Colour.Blue.GetHashCode(), Wide.Top.GetTypeCode(), Convert.ToInt32(Colour.Blue));
Show(Convert.ToString(Colour.Blue), Convert.ChangeType(Colour.Blue, typeof(double)), (Colour?)Colour.Green, default(Colour?));
Try(() => Colour.Red.HasFlag(Rights.Read));
Try(() => Colour.Red.CompareTo(1));
Try(() => Colour.Red.ToString("Q"));
Try(() => Enum.GetNames(typeof(int)));
Try(() => Enum.IsDefined(typeof(Colour), 1L));
Try(() => Enum.ToObject(typeof(Colour), "1"));

static void Show(params object[] values) => Console.WriteLine(string.Join(" / ", values));

static void Try(Func<object> action)
{
    try { Show(action()); }
    catch (Exception e) { Show(e.GetType().Name, e.Message); }
}

enum Colour { Red, Green, Blue }
[Flags] enum Rights : byte { None = 0, Read = 1, Write = 2, Run = 4, All = 7 }
enum Small : sbyte { Low = -128, Zero = 0, High = 127 }
enum Wide : ulong { Top = ulong.MaxValue }
enum Twice { A = 1, B = 1, C = 2 }
