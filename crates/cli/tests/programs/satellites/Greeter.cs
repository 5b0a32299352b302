// Looks strings up in its satellites. Each image embeds Texts[.CULTURE].resources, written by ResourceWriter:
// its own has Hello, Bye and Name, that of `fr` Hello and Bye, and that of `fr-CA` only Hello.
using System;
using System.Globalization;
using System.Resources;

var texts = new ResourceManager("Texts", typeof(Program).Assembly);
foreach (string name in args)
{
    CultureInfo.CurrentUICulture = new CultureInfo(name);
    Console.WriteLine($"{texts.GetString("Hello")} {texts.GetString("Bye")} {texts.GetString("Name")}");
}
