// The base class of Process, FileSystemWatcher and Timer, with the types that it names. These serve even when the
// framework's component model does, so they must be complete: see ALWAYS_OURS in the loader.
using System.Collections;
using System.Collections.Generic;

namespace System.ComponentModel;

public interface IComponent : IDisposable
{
    event EventHandler Disposed;

    ISite Site { get; set; }
}

public interface ISite : IServiceProvider
{
    IComponent Component { get; }
    IContainer Container { get; }
    bool DesignMode { get; }
    string Name { get; set; }
}

public interface IContainer : IDisposable
{
    ComponentCollection Components { get; }

    void Add(IComponent component);
    void Add(IComponent component, string name);
    void Remove(IComponent component);
}

public class Component : MarshalByRefObject, IComponent
{
    private ISite site;

    ~Component() => Dispose(disposing: false);

    public event EventHandler Disposed;

    public virtual ISite Site { get => site; set => site = value; }
    public IContainer Container => site?.Container;

    internal bool MayRaiseEvents => CanRaiseEvents;
    protected virtual bool CanRaiseEvents => true;
    protected bool DesignMode => site is { DesignMode: true };
    protected EventHandlerList Events => field ??= new EventHandlerList(this);

    public void Dispose()
    {
        Dispose(disposing: true);
        GC.SuppressFinalize(this);
    }

    public override string ToString() => site is null ? GetType().FullName : $"{site.Name} [{GetType().FullName}]";

    protected virtual object GetService(Type service) => site?.GetService(service);

    protected virtual void Dispose(bool disposing)
    {
        if (!disposing)
            return;
        Container?.Remove(this);
        if (CanRaiseEvents)
            Disposed?.Invoke(this, EventArgs.Empty);
    }
}

public class ComponentCollection : ReadOnlyCollectionBase
{
    public ComponentCollection(IComponent[] components) => InnerList.AddRange(components);

    public virtual IComponent this[int index] => (IComponent)InnerList[index];

    public virtual IComponent this[string name]
    {
        get
        {
            foreach (IComponent component in InnerList)
            {
                if (component?.Site?.Name is { } own && own.Equals(name, StringComparison.OrdinalIgnoreCase))
                    return component;
            }
            return null;
        }
    }

    public void CopyTo(IComponent[] array, int index) => InnerList.CopyTo(array, index);
}

public sealed class EventHandlerList : IDisposable
{
    private readonly Component owner;
    private readonly List<(object Key, Delegate Handler)> entries = [];

    public EventHandlerList() { }
    internal EventHandlerList(Component owner) => this.owner = owner;

    public Delegate this[object key]
    {
        get => owner is { MayRaiseEvents: false } ? null : Find(key);
        set
        {
            entries.RemoveAll(entry => entry.Key == key);
            entries.Add((key, value));
        }
    }

    public void AddHandler(object key, Delegate value) => this[key] = Delegate.Combine(Find(key), value);
    public void RemoveHandler(object key, Delegate value) => this[key] = Delegate.Remove(Find(key), value);
    public void Dispose() => entries.Clear();

    public void AddHandlers(EventHandlerList listToAddFrom)
    {
        foreach (var (key, handler) in Throw.IfNull(listToAddFrom).entries.ToArray())
            AddHandler(key, handler);
    }

    private Delegate Find(object key) => entries.Find(entry => entry.Key == key).Handler;
}
