// Puts the names of cultures and zones into the language of a culture, or into English if the tables lack that one.
namespace System.Globalization;

internal sealed class Translator(CultureData reader)
{
    private readonly string language = reader["Names"];

    internal static Translator Current => new(CultureInfo.CurrentUICulture.Data);

    internal bool IsEnglish => language == "en";

    // The key is a kind of name and its code, as in "language:de".
    private string Find(string key) => Tables.Field(Table.Translations, key, language);

    internal string Zone(string english) => IsEnglish ? english : Find("zone:" + english) ?? english;

    // As "Serbian (Latin, Serbia)". The name of the language is looked up unless it is given.
    internal string Culture(string name, string languageName)
    {
        string[] parts = name.Split('-');
        languageName ??= Find("language:" + parts[0]) ?? parts[0];
        if (parts.Length == 1)
        {
            return languageName;
        }
        // An opening bracket, a separator and a closing bracket.
        string[] signs = Find("signs").Split('|');
        for (int i = 1; i < parts.Length; i++)
        {
            parts[i] = Find("part:" + parts[i]) ?? parts[i];
        }
        return languageName + signs[0] + string.Join(signs[1], parts[1..]) + signs[2];
    }
}
