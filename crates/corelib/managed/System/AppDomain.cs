// The events of the program's end.
using System.Reflection;

namespace System;

public delegate void UnhandledExceptionEventHandler(object sender, UnhandledExceptionEventArgs e);

public class UnhandledExceptionEventArgs(object exception, bool isTerminating) : EventArgs
{
    public object ExceptionObject => exception;
    public bool IsTerminating => isTerminating;
}

public sealed class AppDomain
{
    private static AppDomain current;

    private AppDomain() => Environment.exitHandler += () => ProcessExit?.Invoke(this, EventArgs.Empty);

    public event EventHandler ProcessExit;
    public event UnhandledExceptionEventHandler UnhandledException;

    public static AppDomain CurrentDomain => current ??= new AppDomain();
    public string FriendlyName => Assembly.GetEntryAssembly()?.GetName().Name;

    public Assembly[] GetAssemblies() => [typeof(object).Assembly, Assembly.GetEntryAssembly()];

    internal static void ReportUnhandled(Exception exception) => current?.UnhandledException?.Invoke(current, new(exception, true));
}
