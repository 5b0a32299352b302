// What an assembly says of itself.
namespace System.Reflection;

public sealed class AssemblyCompanyAttribute(string value) : Attribute
{
    public string Company => value;
}

public sealed class AssemblyConfigurationAttribute(string value) : Attribute
{
    public string Configuration => value;
}

public sealed class AssemblyCopyrightAttribute(string value) : Attribute
{
    public string Copyright => value;
}

public sealed class AssemblyDescriptionAttribute(string value) : Attribute
{
    public string Description => value;
}

public sealed class AssemblyInformationalVersionAttribute(string value) : Attribute
{
    public string InformationalVersion => value;
}

public sealed class AssemblyProductAttribute(string value) : Attribute
{
    public string Product => value;
}

public sealed class AssemblyTitleAttribute(string value) : Attribute
{
    public string Title => value;
}

public sealed class AssemblyFileVersionAttribute(string value) : Attribute
{
    public string Version => value;
}
