// The ways in which events are classed and controlled.
namespace System.Diagnostics.Tracing;

[Flags]
public enum EventActivityOptions
{
    None = 0,
    Disable = 2,
    Recursive = 4,
    Detachable = 8,
}

public enum EventChannel : byte
{
    None = 0,
    Admin = 16,
    Operational = 17,
    Analytic = 18,
    Debug = 19,
}

public enum EventCommand
{
    Update = 0,
    Disable = -3,
    Enable = -2,
    SendManifest = -1,
}

public enum EventFieldFormat
{
    Default = 0,
    String = 2,
    Boolean = 3,
    Hexadecimal = 4,
    Xml = 11,
    Json = 12,
    HResult = 15,
}

[Flags]
public enum EventFieldTags
{
    None = 0,
}

[Flags]
public enum EventKeywords : long
{
    None = 0,
    MicrosoftTelemetry = 0x2000000000000,
    WdiContext = 0x2000000000000,
    WdiDiagnostic = 0x4000000000000,
    Sqm = 0x8000000000000,
    AuditFailure = 0x10000000000000,
    CorrelationHint = 0x10000000000000,
    AuditSuccess = 0x20000000000000,
    EventLogClassic = 0x80000000000000,
    All = -1,
}

public enum EventLevel
{
    LogAlways,
    Critical,
    Error,
    Warning,
    Informational,
    Verbose,
}

[Flags]
public enum EventManifestOptions
{
    None = 0,
    Strict = 1,
    AllCultures = 2,
    OnlyIfNeededForRegistration = 4,
    AllowEventSourceOverride = 8,
}

public enum EventOpcode
{
    Info = 0,
    Start = 1,
    Stop = 2,
    DataCollectionStart = 3,
    DataCollectionStop = 4,
    Extension = 5,
    Reply = 6,
    Resume = 7,
    Suspend = 8,
    Send = 9,
    Receive = 240,
}

[Flags]
public enum EventSourceSettings
{
    Default = 0,
    ThrowOnEventWriteErrors = 1,
    EtwManifestEventFormat = 4,
    EtwSelfDescribingEventFormat = 8,
}

[Flags]
public enum EventTags
{
    None = 0,
}

public enum EventTask
{
    None,
}
