// Rules that a property's value must keep.
using System.Collections;
using System.Globalization;
using System.Text.RegularExpressions;

namespace System.ComponentModel.DataAnnotations;

public abstract class ValidationAttribute(string errorMessage) : Attribute
{
    // Set while each form of IsValid calls the other, one of which a subclass must override.
    [ThreadStatic]
    private static ValidationAttribute delegating;

    protected ValidationAttribute() : this("The field {0} is invalid.") { }

    public string ErrorMessage { get; set; }
    protected string ErrorMessageString => ErrorMessage ?? errorMessage;

    public virtual string FormatErrorMessage(string name) => string.Format(ErrorMessageString, name);

    public virtual bool IsValid(object value)
    {
        if (delegating == this)
            throw new NotImplementedException("IsValid(object value) has not been implemented by this class.");
        delegating = this;
        try
        {
            return IsValid(value, null) == null;
        }
        finally
        {
            delegating = null;
        }
    }

    public ValidationResult GetValidationResult(object value, ValidationContext validationContext)
    {
        ValidationResult fault = IsValid(value, Throw.IfNull(validationContext));
        return fault is { ErrorMessage: null or "" }
            ? new(FormatErrorMessage(validationContext.DisplayName), fault.MemberNames)
            : fault;
    }

    protected virtual ValidationResult IsValid(object value, ValidationContext validationContext) => IsValid(value)
        ? null
        : new(FormatErrorMessage(validationContext.DisplayName), validationContext.MemberName is { } name ? [name] : null);

    private protected static void RequireInOrder(IComparable minimum, object maximum)
    {
        if (minimum.CompareTo(maximum) > 0)
            Throw.InvalidOperation(
                $"The maximum value '{maximum}' must be greater than or equal to the minimum value '{minimum}'.");
    }

    private protected static int LengthOf(object value) => value switch
    {
        string text => text.Length,
        ICollection items => items.Count,
        _ => value.GetType().GetProperty("Count")?.GetValue(value) as int?
            ?? throw new InvalidCastException(
                $"The field of type {value.GetType()} must be a string, array or ICollection type."),
    };
}

public class RequiredAttribute() : ValidationAttribute("The {0} field is required.")
{
    public bool AllowEmptyStrings { get; set; }

    public override bool IsValid(object value) => value is string text ? AllowEmptyStrings || !string.IsNullOrWhiteSpace(text) : value != null;
}

public class StringLengthAttribute(int maximumLength) : ValidationAttribute("The field {0} must be a string with a maximum length of {1}.")
{
    private const string BothLimits = "The field {0} must be a string with a minimum length of {2} and a maximum length of {1}.";

    public int MaximumLength => maximumLength;
    public int MinimumLength { get; set; }

    public override bool IsValid(object value)
    {
        if (maximumLength < 0) Throw.InvalidOperation("The maximum length must be a nonnegative integer.");
        RequireInOrder(MinimumLength, maximumLength);
        return (string)value is not { Length: var length } || (length >= MinimumLength && length <= maximumLength);
    }

    public override string FormatErrorMessage(string name) =>
        string.Format(ErrorMessage == null && MinimumLength != 0 ? BothLimits : ErrorMessageString, name, maximumLength, MinimumLength);
}

public class MinLengthAttribute(int length) : ValidationAttribute("The field {0} must be a string or array type with a minimum length of '{1}'.")
{
    public int Length => length;

    public override bool IsValid(object value)
    {
        if (length < 0) Throw.InvalidOperation("MinLengthAttribute must have a Length value that is zero or greater.");
        return value == null || LengthOf(value) >= length;
    }

    public override string FormatErrorMessage(string name) => string.Format(ErrorMessageString, name, length);
}

public class MaxLengthAttribute(int length) : ValidationAttribute("The field {0} must be a string or array type with a maximum length of '{1}'.")
{
    public int Length => length;

    public override bool IsValid(object value)
    {
        if (length is 0 or < -1)
            Throw.InvalidOperation("MaxLengthAttribute must have a Length value that is greater than zero. Use "
                + "MaxLength() without parameters to indicate that the string or array can have the maximum allowable "
                + "length.");
        return value == null || length == -1 || LengthOf(value) <= length;
    }

    public override string FormatErrorMessage(string name) => string.Format(ErrorMessageString, name, length);
}

public class RangeAttribute : ValidationAttribute
{
    public RangeAttribute(int minimum, int maximum) : this((IComparable)minimum, maximum) { }
    public RangeAttribute(double minimum, double maximum) : this((IComparable)minimum, maximum) { }
    private RangeAttribute(IComparable minimum, IComparable maximum) : base("The field {0} must be between {1} and {2}.") => (Minimum, Maximum) = (minimum, maximum);

    public object Minimum { get; }
    public object Maximum { get; }

    public override bool IsValid(object value)
    {
        RequireInOrder((IComparable)Minimum, Maximum);
        if (value is null or "") return true;
        try
        {
            var number = (IComparable)Convert.ChangeType(value, Minimum.GetType(), CultureInfo.InvariantCulture);
            return number.CompareTo(Minimum) >= 0 && number.CompareTo(Maximum) <= 0;
        }
        catch (Exception failure) when (failure is FormatException or InvalidCastException)
        {
            return false;
        }
    }

    public override string FormatErrorMessage(string name) => string.Format(ErrorMessageString, name, Minimum, Maximum);
}

public class RegularExpressionAttribute(string pattern) : ValidationAttribute("The field {0} must match the regular expression '{1}'.")
{
    public string Pattern => pattern;

    public override bool IsValid(object value) => Convert.ToString(value) is var text && Regex.Match(text, pattern).Length == text.Length;
    public override string FormatErrorMessage(string name) => string.Format(ErrorMessageString, name, pattern);
}

public sealed class EmailAddressAttribute() : ValidationAttribute("The {0} field is not a valid e-mail address.")
{
    public override bool IsValid(object value) => value == null || (value is string text && text.Split('@') is [not "", not ""] && !text.ContainsAny('\r', '\n'));
}

public sealed class DisplayAttribute : Attribute
{
    public string Name { get; set; }
    public string Description { get; set; }
    private int? order;

    public int Order
    {
        get => order ?? throw new InvalidOperationException("The Order property has not been set.");
        set => order = value;
    }

    public string GetName() => Name;
}

public sealed class KeyAttribute : Attribute;
