// The failure to find a culture by its name or number.
using System.Runtime.Serialization;

namespace System.Globalization;

[Serializable]
public class CultureNotFoundException : ArgumentException
{
    public CultureNotFoundException() : this(null) { }
    public CultureNotFoundException(string message) : this(message, (Exception)null) { }
    public CultureNotFoundException(string paramName, string message) : base(OrDefault(message), paramName) { }
    protected CultureNotFoundException(SerializationInfo info, StreamingContext context) : base(info, context) { }

    public CultureNotFoundException(string message, Exception innerException)
        : base(OrDefault(message), innerException) { }

    public CultureNotFoundException(string paramName, string invalidCultureName, string message)
        : this(paramName, message) => InvalidCultureName = invalidCultureName;

    public CultureNotFoundException(string message, string invalidCultureName, Exception innerException)
        : this(message, innerException) => InvalidCultureName = invalidCultureName;

    public CultureNotFoundException(string paramName, int invalidCultureId, string message)
        : this(paramName, message) => InvalidCultureId = invalidCultureId;

    public CultureNotFoundException(string message, int invalidCultureId, Exception innerException)
        : this(message, innerException) => InvalidCultureId = invalidCultureId;

    private static string OrDefault(string message) => message ?? "Culture is not supported.";

    public virtual string InvalidCultureName { get; }
    public virtual int? InvalidCultureId { get; }

    public override string Message
    {
        get
        {
            string culture = InvalidCultureId is int id ? $"{id} (0x{id:x4})" : InvalidCultureName;
            return culture is null ? base.Message : $"{base.Message}\n{culture} is an invalid culture identifier.";
        }
    }
}
