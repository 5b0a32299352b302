// Values written by Utf8Formatter and read back by Utf8Parser, in each standard format.
using System;
using System.Buffers;
using System.Buffers.Text;
using System.Text;

var buffer = new byte[64];
int length = 0;
StandardFormat Format(char symbol) => symbol == default ? default : new StandardFormat(symbol);
byte[] Written(bool fits)
{
    Console.Write($"{fits} {Encoding.UTF8.GetString(buffer, 0, length)} ");
    return [.. buffer[..length], .. " rest"u8];
}

foreach (string text in new[] { "", "D6", "x", "N", "N0", "G", "G3", "Q", "D100", "Dx" })
{
    try { Written(Utf8Formatter.TryFormat(-1234, buffer, out length, StandardFormat.Parse(text))); }
    catch (Exception error) { Console.Write(error.Message); }
    Console.WriteLine();
}
Written(Utf8Formatter.TryFormat(1.5, buffer, out length, new StandardFormat('F', 3)));
Written(Utf8Formatter.TryFormat(2.50m, buffer, out length));
Written(Utf8Formatter.TryFormat(12345L, buffer.AsSpan(0, 4), out length));
Console.WriteLine();

var moment = new DateTimeOffset(2024, 2, 29, 13, 5, 9, TimeSpan.FromHours(2));
foreach (char symbol in "\0GORl")
{
    var text = Written(Utf8Formatter.TryFormat(moment.UtcDateTime, buffer, out length, Format(symbol)));
    Console.WriteLine($"{Utf8Parser.TryParse(text, out DateTime date, out length, symbol)} {date:O} {length}");
    text = Written(Utf8Formatter.TryFormat(moment, buffer, out length, Format(symbol)));
    Console.WriteLine($"{Utf8Parser.TryParse(text, out DateTimeOffset offset, out length, symbol)} {offset.DateTime:O} {length}");
}
foreach (char symbol in "\0cgG")
{
    var text = Written(Utf8Formatter.TryFormat(-new TimeSpan(1, 2, 3, 4, 5), buffer, out length, Format(symbol)));
    Console.WriteLine($"{Utf8Parser.TryParse(text, out TimeSpan span, out length, symbol)} {span} {length}");
}
foreach (char symbol in "\0BPN")
{
    var text = Written(Utf8Formatter.TryFormat(new Guid("01234567-89ab-cdef-0123-456789abcdef"), buffer, out length, Format(symbol)));
    Console.WriteLine($"{Utf8Parser.TryParse(text, out Guid id, out length, symbol)} {id} {length}");
}
foreach (char symbol in "\0l")
{
    var text = Written(Utf8Formatter.TryFormat(symbol == 'l', buffer, out length, Format(symbol)));
    Console.WriteLine($"{Utf8Parser.TryParse(text, out bool flag, out length, symbol)} {flag} {length}");
}
