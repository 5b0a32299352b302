// A colour of four bytes. As in .NET, a named colour differs from an unnamed one of the same value.
using System.Reflection;
using System.Runtime.CompilerServices;

namespace System.Drawing;

public readonly partial struct Color : IEquatable<Color>
{
    public static readonly Color Empty;

    private readonly uint argb;
    private readonly bool hasValue;
    private readonly string name;

    private Color(uint argb, bool hasValue, string name) => (this.argb, this.hasValue, this.name) = (argb, hasValue, name);

    public byte A => (byte)(argb >> 24);
    public byte R => (byte)(argb >> 16);
    public byte G => (byte)(argb >> 8);
    public byte B => (byte)argb;
    public bool IsEmpty => !hasValue && name == null;
    public bool IsKnownColor => hasValue && name != null;
    public bool IsNamedColor => name != null;
    public string Name => name ?? argb.ToString("x");

    private int Strongest => Math.Max(R, Math.Max(G, B));
    private int Weakest => Math.Min(R, Math.Min(G, B));

    public static Color FromArgb(int argb) => new((uint)argb, true, null);
    public static Color FromArgb(int red, int green, int blue) => FromArgb(255, red, green, blue);
    public static Color FromArgb(int alpha, Color baseColor) => FromArgb(alpha, baseColor.R, baseColor.G, baseColor.B);
    public static Color FromArgb(int alpha, int red, int green, int blue) => FromArgb(Part(alpha) << 24 | Part(red) << 16 | Part(green) << 8 | Part(blue));

    public static Color FromName(string name) =>
        typeof(Color).GetProperty(
            name, BindingFlags.Public | BindingFlags.Static | BindingFlags.IgnoreCase)?.GetValue(null) as Color?
        ?? OfSystem(name) ?? new(0, false, name);

    private static Color? OfSystem(string name)
    {
        // The colours of a desktop, as .NET has them where there is none.
        const string Colors =
            "ActiveBorder:D4D0C8 ActiveCaption:0054E3 ActiveCaptionText:FFFFFF AppWorkspace:808080 Control:ECE9D8 "
            + "ControlDark:ACA899 ControlDarkDark:716F64 ControlLight:F1EFE2 ControlLightLight:FFFFFF "
            + "ControlText:000000 Desktop:004E98 GrayText:ACA899 Highlight:316AC5 HighlightText:FFFFFF "
            + "HotTrack:000080 InactiveBorder:D4D0C8 InactiveCaption:7A96DF InactiveCaptionText:D8E4F8 Info:FFFFE1 "
            + "InfoText:000000 Menu:FFFFFF MenuText:000000 ScrollBar:D4D0C8 Window:FFFFFF WindowFrame:000000 "
            + "WindowText:000000 ButtonFace:F0F0F0 ButtonHighlight:FFFFFF ButtonShadow:A0A0A0 "
            + "GradientActiveCaption:B9D1EA GradientInactiveCaption:D7E4F2 MenuBar:F0F0F0 MenuHighlight:3399FF";
        foreach (string entry in Colors.Split(' '))
        {
            string[] parts = entry.Split(':');
            if (parts[0].Equals(name, StringComparison.OrdinalIgnoreCase))
                return Known(Convert.ToUInt32("FF" + parts[1], 16), parts[0]);
        }
        return null;
    }

    public int ToArgb() => (int)argb;
    public float GetBrightness() => (Strongest + Weakest) / 510f;
    public float GetSaturation() => Strongest == Weakest ? 0 : (Strongest - Weakest) / (float)(255 - Math.Abs(Strongest + Weakest - 255));

    public float GetHue()
    {
        float spread = Strongest - Weakest;
        if (spread == 0) return 0;
        float degrees = 60 * (R == Strongest ? (G - B) / spread : G == Strongest ? (B - R) / spread + 2 : (R - G) / spread + 4);
        return degrees < 0 ? degrees + 360 : degrees;
    }

    public static bool operator ==(Color left, Color right) => left.argb == right.argb && left.hasValue == right.hasValue && left.name == right.name;
    public static bool operator !=(Color left, Color right) => !(left == right);
    public bool Equals(Color other) => this == other;
    public override bool Equals(object obj) => obj is Color other && this == other;
    public override int GetHashCode() => (int)argb;
    public override string ToString() => "Color [" + (name ?? (hasValue ? $"A={A}, R={R}, G={G}, B={B}" : "Empty")) + "]";

    private static Color Known(uint argb, [CallerMemberName] string name = null) => new(argb, true, name);

    private static int Part(int value, [CallerArgumentExpression(nameof(value))] string name = null) => (uint)value <= 255
        ? value
        : throw new ArgumentException($"Value of '{value}' is not valid for '{name}'. '{name}' should be greater than or equal to 0 and less than or equal to 255.");
}

public static class ColorTranslator
{
    public static string ToHtml(Color c) => c.IsEmpty ? "" : c == Color.LightGray ? "LightGrey" : c.IsNamedColor ? c.Name : $"#{c.R:X2}{c.G:X2}{c.B:X2}";

    public static Color FromHtml(string htmlColor) => htmlColor?.Trim() switch
    {
        null or "" => default,
        ['#', var r, var g, var b] => FromHtml(new(['#', r, r, g, g, b, b])),
        ['#', _, _, _, _, _, _] hex => Color.FromArgb(Convert.ToInt32("FF" + hex[1..], 16)),
        var name when name.Equals("LightGrey", StringComparison.OrdinalIgnoreCase) => Color.LightGray,
        var name when Color.FromName(name) is { IsKnownColor: true } known => known,
        var numbers => Array.ConvertAll(numbers.Split(','), ParseNumber) switch
        {
            [var argb] => Color.FromArgb(argb),
            [var red, var green, var blue] => Color.FromArgb(red, green, blue),
            [var alpha, var red, var green, var blue] => Color.FromArgb(alpha, red, green, blue),
            _ => throw new ArgumentException($"Color '{numbers}' is not valid.", nameof(htmlColor)),
        },
    };

    private static int ParseNumber(string text) =>
        (int)new ComponentModel.TypeConverter(typeof(int)).ConvertFromInvariantString(text);
}
