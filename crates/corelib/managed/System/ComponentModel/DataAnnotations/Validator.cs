// Checks an object against the rules on its properties, then on its class, then its own.
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace System.ComponentModel.DataAnnotations;

public interface IValidatableObject
{
    IEnumerable<ValidationResult> Validate(ValidationContext validationContext);
}

public sealed class ValidationContext(object instance)
{
    private readonly object instance = Throw.IfNull(instance);

    public ValidationContext(object instance, IServiceProvider serviceProvider, IDictionary<object, object> items) : this(instance) { }

    public object ObjectInstance => instance;
    public Type ObjectType => instance.GetType();
    public string MemberName { get; set; }

    public string DisplayName { get => field ?? Described?.GetCustomAttribute<DisplayAttribute>()?.Name ?? MemberName
        ?? ObjectType.Name; set; }

    private MemberInfo Described =>
        MemberName == null
            ? ObjectType
            : ObjectType.GetProperties().FirstOrDefault(property => property.Name == MemberName);
}

public class ValidationResult(string errorMessage, IEnumerable<string> memberNames)
{
    public static readonly ValidationResult Success;

    public ValidationResult(string errorMessage) : this(errorMessage, null) { }

    public string ErrorMessage { get; set; } = errorMessage;
    public IEnumerable<string> MemberNames => memberNames ?? [];

    public override string ToString() => ErrorMessage ?? base.ToString();
}

[Serializable]
public class ValidationException(string message) : Exception(message)
{
    public ValidationResult ValidationResult { get => field ??= new(Message); internal init; }
}

public static class Validator
{
    public static bool TryValidateObject(object instance, ValidationContext validationContext, ICollection<ValidationResult> validationResults) =>
        TryValidateObject(instance, validationContext, validationResults, false);

    public static bool TryValidateObject(object instance, ValidationContext validationContext, ICollection<ValidationResult> validationResults, bool validateAllProperties)
    {
        List<ValidationResult> faults = Faults(instance, validationContext, validateAllProperties);
        faults.ForEach(fault => validationResults?.Add(fault));
        return faults.Count == 0;
    }

    public static void ValidateObject(object instance, ValidationContext validationContext) => ValidateObject(instance, validationContext, false);

    public static void ValidateObject(object instance, ValidationContext validationContext, bool validateAllProperties)
    {
        if (Faults(instance, validationContext, validateAllProperties) is [var first, ..]) throw new ValidationException(first.ErrorMessage) { ValidationResult = first };
    }

    private static List<ValidationResult> Faults(object instance, ValidationContext context, bool allRules)
    {
        if (Throw.IfNull(instance) != Throw.IfNull(context, "validationContext").ObjectInstance)
            Throw.Argument(
                "The instance provided must match the ObjectInstance on the ValidationContext supplied.",
                nameof(instance));
        List<ValidationResult> faults = [.. instance.GetType().GetProperties().SelectMany(property => Faults(instance, property, allRules))];
        if (faults.Count == 0) faults = Check(instance.GetType().GetCustomAttributes<ValidationAttribute>(), instance, context);
        return faults.Count == 0 && instance is IValidatableObject own
            ? [.. (own.Validate(context) ?? []).OfType<ValidationResult>()]
            : faults;
    }

    // A missing value is the only fault reported of its property.
    private static List<ValidationResult> Faults(object instance, PropertyInfo property, bool allRules)
    {
        ValidationAttribute[] rules = [.. property.GetCustomAttributes<ValidationAttribute>()];
        if (rules.Length == 0 || property.GetIndexParameters().Length > 0
            || property.GetGetMethod() is not { IsStatic: false })
            return [];
        // The rules that it inherits come first.
        int ownCount = property.GetCustomAttributes<ValidationAttribute>(inherit: false).Count();
        rules = [.. rules[ownCount..], .. rules[..ownCount]];
        var context = new ValidationContext(instance) { MemberName = property.Name, DisplayName = property.GetCustomAttribute<DisplayAttribute>()?.Name };
        object value = property.GetValue(instance);
        List<ValidationResult> missing = Check(rules.OfType<RequiredAttribute>(), value, context);
        return missing.Count > 0 || !allRules ? missing : Check(rules, value, context);
    }

    private static List<ValidationResult> Check(IEnumerable<ValidationAttribute> rules, object value, ValidationContext context) =>
        [.. rules.Select(rule => rule.GetValidationResult(value, context)).OfType<ValidationResult>()];
}
