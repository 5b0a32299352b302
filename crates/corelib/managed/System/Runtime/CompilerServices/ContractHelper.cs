// Reports a broken code contract, first to the program's handlers and then as a failed assertion.
#define DEBUG
using System.Diagnostics;
using System.Diagnostics.Contracts;

namespace System.Runtime.CompilerServices;

public static class ContractHelper
{
    internal static event EventHandler<ContractFailedEventArgs> Failed;

    // Gives the text to show, or null if a handler has dealt with the failure.
    public static string RaiseContractFailedEvent(
        ContractFailureKind failureKind, string userMessage, string conditionText, Exception innerException)
    {
        string message = Describe(failureKind, userMessage, conditionText);
        var failure = new ContractFailedEventArgs(failureKind, message, conditionText, innerException);
        foreach (EventHandler<ContractFailedEventArgs> handler in Failed?.GetInvocationList() ?? [])
        {
            try
            {
                handler(null, failure);
            }
            catch (Exception thrown)
            {
                innerException ??= thrown;
                failure.SetUnwind();
            }
        }
        if (failure.Unwind) throw new ContractException(message, innerException);
        return failure.Handled ? null : message;
    }

    public static void TriggerFailure(
        ContractFailureKind kind, string displayMessage, string userMessage, string conditionText,
        Exception innerException) =>
        Debug.Fail(string.IsNullOrEmpty(displayMessage) ? Describe(kind, userMessage, conditionText) : displayMessage);

    private static string Describe(ContractFailureKind kind, string userMessage, string conditionText)
    {
        string failure = kind switch
        {
            ContractFailureKind.Assert => "Assertion failed",
            ContractFailureKind.Assume => "Assumption failed",
            ContractFailureKind.PostconditionOnException => "Postcondition failed after throwing an exception",
            _ => kind + " failed",
        };
        failure = string.IsNullOrEmpty(conditionText) ? "" : failure + ": " + conditionText;
        return string.IsNullOrEmpty(userMessage) ? failure : failure + "  " + userMessage;
    }
}
