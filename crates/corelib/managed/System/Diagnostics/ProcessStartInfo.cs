// How a process would be started. A program gets as far as `Process.Start`, which says why it cannot.
using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Collections.Specialized;
using System.Security;
using System.Text;

namespace System.Diagnostics;

public enum ProcessWindowStyle { Normal, Hidden, Minimized, Maximized }

public sealed class ProcessStartInfo
{
    public ProcessStartInfo() { }
    public ProcessStartInfo(string fileName) => FileName = fileName;
    public ProcessStartInfo(string fileName, string arguments) : this(fileName) => Arguments = arguments;

    public ProcessStartInfo(string fileName, IEnumerable<string> arguments) : this(fileName) =>
        ArgumentList = [.. Throw.IfNull(arguments)];

    public Collection<string> ArgumentList { get; } = [];
    public StringDictionary EnvironmentVariables => field ??= [];
    public string[] Verbs => [];
    public string FileName { get => field ?? ""; set; }
    public string Arguments { get => field ?? ""; set; }
    public string WorkingDirectory { get => field ?? ""; set; }
    public string UserName { get => field ?? ""; set; }
    public string Domain { get => field ?? ""; set; }
    public string Verb { get => field ?? ""; set; }
    public bool CreateNoWindow { get; set; }
    public bool CreateNewProcessGroup { get; set; }
    public bool ErrorDialog { get; set; }
    public bool LoadUserProfile { get; set; }
    public bool RedirectStandardInput { get; set; }
    public bool RedirectStandardOutput { get; set; }
    public bool RedirectStandardError { get; set; }
    public bool UseShellExecute { get; set; }
    public Encoding StandardInputEncoding { get; set; }
    public Encoding StandardOutputEncoding { get; set; }
    public Encoding StandardErrorEncoding { get; set; }
    public SecureString Password { get; set; }
    public string PasswordInClearText { get; set; }
    public ProcessWindowStyle WindowStyle { get; set; }

    public IDictionary<string, string> Environment => field ??= CurrentVariables();

    private static Dictionary<string, string> CurrentVariables()
    {
        var variables = new Dictionary<string, string>();
        foreach (DictionaryEntry entry in System.Environment.GetEnvironmentVariables())
            variables.Add((string)entry.Key, (string)entry.Value);
        return variables;
    }
}
