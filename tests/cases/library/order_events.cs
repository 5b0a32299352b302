// Business code: event sourcing with records, results and immutable state.
using System;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.ComponentModel.DataAnnotations;
using System.Diagnostics;
using System.Linq;

var clock = new FixedClock(new DateTimeOffset(2025, 3, 30, 0, 30, 0, TimeSpan.Zero));
Event[] history =
[
    new Placed("ann@example.org") { At = clock.Tick() },
    new Added("tea", 2, 3.5m) { At = clock.Tick() },
    new Added("pot", 1, 24.99m) { At = clock.Tick() },
    new Added("tea", 1, 3.5m) { At = clock.Tick() },
    new Removed("cup") { At = clock.Tick() },
    new Shipped(TimeSpan.FromDays(2, 4)) { At = clock.Tick() },
    new Added("cup", 1, 5m) { At = clock.Tick() },
];
var order = Order.Empty;
foreach (var e in history)
{
    var (next, error) = order.Apply(e);
    Console.WriteLine(error is null ? e.ToString() : $"refused {e.GetType().Name}: {error}");
    order = next;
}
Console.WriteLine($"{order.State} {order.Lines.Sum(l => l.Value):F2} [{string.Join(", ", order.Lines)}] {order.Arrives:yyyy-MM-dd HH:mm K}");
Console.WriteLine(history[1] with { At = default } == new Added("tea", 2, 3.50m));

foreach (var form in new[] { new Address { Street = "1 Main St", Zip = "12345", Floor = 2 }, new Address { Zip = "12", Floor = 99, Mail = "nobody" } })
{
    var problems = new List<ValidationResult>();
    Console.WriteLine(Validator.TryValidateObject(form, new ValidationContext(form), problems, true));
    problems.ForEach(p => Console.WriteLine($"  {p.MemberNames.First()}: {p.ErrorMessage}"));
}

class Address
{
    [Required, StringLength(40, MinimumLength = 3)] public string? Street { get; init; }
    [RegularExpression(@"\d{5}", ErrorMessage = "{0} has five digits")] public string? Zip { get; init; }
    [Range(0, 50)] public int Floor { get; init; }
    [EmailAddress] public string? Mail { get; init; }
}

class FixedClock(DateTimeOffset now) : TimeProvider
{
    public override DateTimeOffset GetUtcNow() => now;
    public DateTimeOffset Tick() { now = now.AddMinutes(17.5); return GetUtcNow(); }
}

enum State : byte { New, Open, Shipped }
abstract record Event { public DateTimeOffset At { get; init; } }
sealed record Placed(string Customer) : Event;
sealed record Added(string Item, int Count, decimal Price) : Event;
sealed record Removed(string Item) : Event;
sealed record Shipped(TimeSpan Transit) : Event;

record Order(State State, ImmutableSortedDictionary<string, decimal> Lines, DateTimeOffset? Arrives)
{
    public static readonly Order Empty = new(State.New, ImmutableSortedDictionary<string, decimal>.Empty, null);

    public (Order, string?) Apply(Event e) => (State, e) switch
    {
        (State.New, Placed) => (this with { State = State.Open }, null),
        (not State.Open, _) => (this, $"the order is {State.ToString().ToLowerInvariant()}"),
        (_, Added(var item, var count, var price)) =>
            (this with { Lines = Lines.SetItem(item, Lines.GetValueOrDefault(item) + count * price) }, null),
        (_, Removed r) when !Lines.ContainsKey(r.Item) => (this, $"no {r.Item}"),
        (_, Removed r) => (this with { Lines = Lines.Remove(r.Item) }, null),
        (_, Shipped s) => (this with { State = State.Shipped, Arrives = s.At + s.Transit }, null),
        _ => throw new UnreachableException(),
    };
}
