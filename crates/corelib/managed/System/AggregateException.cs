// Several exceptions reported as one.
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Runtime.Serialization;

namespace System;

[Serializable]
public class AggregateException : Exception
{
    private readonly Exception[] all;

    public AggregateException() : this((string)null) { }
    public AggregateException(string message) : this(Array.Empty<Exception>(), message) { }
    public AggregateException(IEnumerable<Exception> innerExceptions) : this(null, innerExceptions) { }
    public AggregateException(params Exception[] innerExceptions) : this(null, innerExceptions) { }
    public AggregateException(string message, params Exception[] innerExceptions) : this(message, (IEnumerable<Exception>)innerExceptions) { }

    public AggregateException(string message, Exception innerException)
        : this([innerException ?? throw new ArgumentNullException(nameof(innerException))], message) { }

    public AggregateException(string message, IEnumerable<Exception> innerExceptions)
        : this(new List<Exception>(innerExceptions ?? throw new ArgumentNullException(nameof(innerExceptions))).ToArray(), message) { }

    private AggregateException(Exception[] all, string message) : base(message ?? "One or more errors occurred.", all.Length > 0 ? all[0] : null)
    {
        foreach (Exception each in all)
        {
            if (each == null) Throw.Argument("An element of innerExceptions was null.");
        }
        this.all = all;
    }

    public ReadOnlyCollection<Exception> InnerExceptions => field ??= new ReadOnlyCollection<Exception>(all);
    public override string Message => message + string.Concat(Array.ConvertAll(all, each => " (" + each.Message + ")"));

    public override Exception GetBaseException()
    {
        Exception cause = this;
        while (cause is AggregateException { all.Length: 1 }) cause = cause.InnerException;
        return cause;
    }

    public AggregateException Flatten()
    {
        var leaves = new List<Exception>();
        var nested = new List<AggregateException> { this };
        for (int next = 0; next < nested.Count; next++)
        {
            foreach (Exception each in nested[next].all)
            {
                if (each is AggregateException aggregate) nested.Add(aggregate);
                else leaves.Add(each);
            }
        }
        return new AggregateException(GetType() == typeof(AggregateException) ? message : Message, leaves);
    }

    public void Handle(Func<Exception, bool> predicate)
    {
        ArgumentNullException.ThrowIfNull(predicate);
        Exception[] unhandled = Array.FindAll(all, each => !predicate(each));
        if (unhandled.Length > 0) throw new AggregateException(unhandled, Message);
    }

    public override string ToString()
    {
        string text = base.ToString();
        for (int i = 0; i < all.Length; i++)
        {
            if (all[i] != InnerException) text += "\n ---> (Inner Exception #" + i + ") " + all[i] + "<---\n";
        }
        return text;
    }

    protected AggregateException(SerializationInfo info, StreamingContext context) : base(info, context)
    {
        all = info.GetValue<Exception[]>("InnerExceptions");
    }

    public override void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        base.GetObjectData(info, context);
        info.AddValue("InnerExceptions", all, typeof(Exception[]));
    }
}
