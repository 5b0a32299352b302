// A zone as one string: fields that each end with a semicolon, and rules and transitions in brackets.
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.Serialization;
using System.Text;

namespace System;

public sealed partial class TimeZoneInfo
{
    private const string DatePattern = "MM:dd:yyyy";
    private const string TimePattern = "HH:mm:ss.FFF";

    public string ToSerializedString()
    {
        CultureInfo invariant = CultureInfo.InvariantCulture;
        var text = new StringBuilder();
        text.Append(invariant, $"{Escaped(Id)};{BaseUtcOffset.TotalMinutes};");
        text.Append(invariant, $"{Escaped(DisplayName)};{Escaped(StandardName)};{Escaped(DaylightName)};");
        foreach (AdjustmentRule rule in GetAdjustmentRules())
        {
            text.Append(invariant, $"[{rule.DateStart.ToString(DatePattern, invariant)};");
            text.Append(
                invariant, $"{rule.DateEnd.ToString(DatePattern, invariant)};{rule.DaylightDelta.TotalMinutes};");
            text.Append(Serialized(rule.DaylightTransitionStart)).Append(Serialized(rule.DaylightTransitionEnd));
            if (rule.BaseUtcOffsetDelta != default)
            {
                text.Append(invariant, $"{rule.BaseUtcOffsetDelta.TotalMinutes};");
            }
            text.Append(']');
        }
        return text.Append(';').ToString();
    }

    private static string Escaped(string text) =>
        text.Replace(@"\", @"\\").Replace(";", @"\;").Replace("[", @"\[").Replace("]", @"\]");

    private static string Serialized(TransitionTime change)
    {
        string time = change.TimeOfDay.ToString(TimePattern, CultureInfo.InvariantCulture);
        return change.IsFixedDateRule
            ? $"[1;{time};{change.Month};{change.Day};];"
            : $"[0;{time};{change.Month};{change.Week};{(int)change.DayOfWeek};];";
    }

    public static TimeZoneInfo FromSerializedString(string source)
    {
        ArgumentException.ThrowIfNullOrEmpty(source);
        try
        {
            return new ZoneReader(source).ReadZone();
        }
        catch (Exception cause) when (cause is ArgumentException or FormatException or OverflowException)
        {
            throw new SerializationException(
                "An error occurred while deserializing the object.  The serialized data is corrupt.", cause);
        }
    }

    private ref struct ZoneReader(string text)
    {
        private Scanner scanner = new(text);

        internal TimeZoneInfo ReadZone()
        {
            string id = ReadField();
            TimeSpan offset = ReadMinutes();
            var names = new ZoneNames(ReadField(), ReadField(), ReadField());
            var rules = new List<AdjustmentRule>();
            while (scanner.Take('['))
            {
                rules.Add(new AdjustmentRule(
                    ReadTime(DatePattern), ReadTime(DatePattern), ReadMinutes(), ReadTransition(), ReadTransition(),
                    scanner.Next == ']' ? default : ReadMinutes()));
                SkipToClose();
            }
            return new TimeZoneInfo(id, ZoneRules.Yearly(offset, [.. rules]), names, hasIanaId: false);
        }

        private TransitionTime ReadTransition()
        {
            scanner.Take('[');
            TransitionTime change = ReadNumber() == 1
                ? TransitionTime.CreateFixedDateRule(ReadTime(TimePattern), ReadNumber(), ReadNumber())
                : TransitionTime.CreateFloatingDateRule(
                    ReadTime(TimePattern), ReadNumber(), ReadNumber(), (DayOfWeek)ReadNumber());
            SkipToClose();
            scanner.Take(';');
            return change;
        }

        // The format leaves room for more fields.
        private void SkipToClose()
        {
            while (!scanner.Take(']'))
            {
                ReadField();
            }
        }

        private int ReadNumber() => Tables.Number(ReadField());
        private TimeSpan ReadMinutes() => TimeSpan.FromMinutes(ReadNumber());

        private DateTime ReadTime(string pattern) =>
            DateTime.ParseExact(
                ReadField(), pattern, CultureInfo.InvariantCulture, DateTimeStyles.NoCurrentDateDefault);

        private string ReadField()
        {
            var field = new StringBuilder();
            while (!scanner.Take(';'))
            {
                scanner.Take('\\');
                field.Append(scanner.AtEnd ? throw new FormatException() : scanner.Next);
                scanner.Skip(1);
            }
            return field.ToString();
        }
    }
}
