// Environment variables: at first those that the host grants. Changes stay with the guest.
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Text;
using System.Threading;

namespace System;

public enum EnvironmentVariableTarget { Process, User, Machine }

public static partial class Environment
{
    private static Dictionary<string, string> variables;

    // To be used inside an atomic section.
    private static Dictionary<string, string> Variables
    {
        get
        {
            if (variables is null)
            {
                variables = [];
                string[] granted = GrantedVariables();
                for (int i = 0; i < granted.Length; i += 2)
                    variables[granted[i]] = granted[i + 1];
            }
            return variables;
        }
    }

    public static string GetEnvironmentVariable(string variable)
    {
        ArgumentNullException.ThrowIfNull(variable);
        using (Atomic.Enter())
            return Variables.GetValueOrDefault(variable);
    }

    public static IDictionary GetEnvironmentVariables()
    {
        using (Atomic.Enter())
            return new Hashtable(Variables);
    }

    public static void SetEnvironmentVariable(string variable, string value)
    {
        ArgumentException.ThrowIfNullOrEmpty(variable);
        if (variable[0] == '\0')
            Throw.Argument("The first char in the string is the null character.", nameof(variable));
        if (variable.Contains('='))
            Throw.Argument("Environment variable name cannot contain equal character.", nameof(variable));
        using (Atomic.Enter())
        {
            if (value is null)
                Variables.Remove(variable);
            else
                Variables[variable] = value;
        }
    }

    public static string GetEnvironmentVariable(string variable, EnvironmentVariableTarget target) =>
        IsProcess(target) ? GetEnvironmentVariable(variable) : null;

    public static IDictionary GetEnvironmentVariables(EnvironmentVariableTarget target) =>
        IsProcess(target) ? GetEnvironmentVariables() : new Hashtable();

    public static void SetEnvironmentVariable(string variable, string value, EnvironmentVariableTarget target)
    {
        if (IsProcess(target))
            SetEnvironmentVariable(variable, value);
    }

    // An unknown name stays as it is, and its closing `%` may open the next.
    public static string ExpandEnvironmentVariables(string name)
    {
        ArgumentNullException.ThrowIfNull(name);
        var result = new StringBuilder();
        int start = 0;
        while (start < name.Length && name.IndexOf('%', start + 1) is >= 0 and int end)
        {
            string value = name[start] == '%' ? GetEnvironmentVariable(name[(start + 1)..end]) : null;
            result.Append(value ?? name[start..end]);
            start = value is null ? end : end + 1;
        }
        return result.Append(name[start..]).ToString();
    }

    // The other targets are in Windows' registry. As on Unix, they are empty and ignore changes.
    private static bool IsProcess(EnvironmentVariableTarget target) => target switch
    {
        EnvironmentVariableTarget.Process => true,
        EnvironmentVariableTarget.User or EnvironmentVariableTarget.Machine => false,
        _ => throw new ArgumentOutOfRangeException(nameof(target), target, $"Illegal enum value: {target}."),
    };

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string[] GrantedVariables();
}
