// The name of a target framework, such as ".NETCoreApp,Version=v10.0".
namespace System.Runtime.Versioning;

public sealed class FrameworkName : IEquatable<FrameworkName>
{
    public FrameworkName(string identifier, Version version) : this(identifier, version, null) { }

    public FrameworkName(string identifier, Version version, string profile)
    {
        ArgumentException.ThrowIfNullOrEmpty(identifier?.Trim(), nameof(identifier));
        Identifier = identifier.Trim();
        Version = Throw.IfNull(version);
        Profile = profile?.Trim() ?? "";
    }

    public FrameworkName(string frameworkName)
    {
        ArgumentException.ThrowIfNullOrEmpty(frameworkName);
        string[] components = frameworkName.Split(',', StringSplitOptions.TrimEntries);
        if (components.Length is < 2 or > 3)
            throw Invalid("cannot have less than two components or more than three components");
        Identifier = components[0].Length > 0 ? components[0] : throw Invalid("is invalid");

        foreach (string component in components.AsSpan(1))
        {
            if (component.Split('=', StringSplitOptions.TrimEntries) is not [string key, string value])
                throw Invalid("is invalid");
            if (key.Equals("Version", StringComparison.OrdinalIgnoreCase))
            {
                bool isValid = Version.TryParse(value is ['v' or 'V', ..] ? value[1..] : value, out Version version);
                Version = isValid ? version : throw Invalid("version component is invalid");
            }
            else
            {
                bool isProfile = key.Equals("Profile", StringComparison.OrdinalIgnoreCase);
                Profile = isProfile ? value : throw Invalid("is invalid");
            }
        }
        if (Version is null) throw Invalid("version component is missing");

        static ArgumentException Invalid(string flaw) => new($"FrameworkName {flaw}.", nameof(frameworkName));
    }

    public string Identifier { get; }
    public Version Version { get; }
    public string Profile { get; } = "";
    public string FullName => $"{Identifier},Version=v{Version}" + (Profile.Length == 0 ? "" : ",Profile=" + Profile);

    public static bool operator ==(FrameworkName left, FrameworkName right) => Equals(left, right);
    public static bool operator !=(FrameworkName left, FrameworkName right) => !Equals(left, right);

    public bool Equals(FrameworkName other) =>
        other is not null && Identifier == other.Identifier && Version == other.Version && Profile == other.Profile;

    public override bool Equals(object obj) => Equals(obj as FrameworkName);
    public override int GetHashCode() => HashCode.Combine(Identifier, Version, Profile);
    public override string ToString() => FullName;
}
