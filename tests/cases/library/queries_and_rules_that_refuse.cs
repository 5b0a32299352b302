// What ranges, groups, parallel queries, interlocked operations and validation rules accept and refuse.
using System;
using System.Collections.Generic;
using System.ComponentModel.DataAnnotations;
using System.Linq;
using System.Threading;

var range = (IList<int>)Enumerable.Range(5, 3);
var group = (IList<int>)range.GroupBy(item => item % 2).First();
Show(() => $"{range[1]} {range.IndexOf(7)} {range.IsReadOnly} {string.Join(",", new List<int>(range))}");
Show(() => range[3]);
Show(() => range.Remove(5));
Show(() => $"{group[1]} {group.IsReadOnly}");
Show(() => group.Remove(5));
Show(() => range.AsParallel().Single());
Show(() => range.AsParallel().Select(item => item).AsOrdered());
Show(() => range.AsParallel().WithCancellation(new CancellationToken(true)).Sum());

Guid wide = Guid.Empty;
DayOfWeek day = DayOfWeek.Monday;
Show(() => Interlocked.CompareExchange(ref wide, Guid.AllBitsSet, Guid.Empty));
Show(() => Interlocked.Exchange(ref day, DayOfWeek.Friday));

Show(() => new MinLengthAttribute(-1).IsValid(""));
Show(() => new MaxLengthAttribute(0).IsValid(""));
Show(() => new StringLengthAttribute(-1).IsValid(""));
Show(() => new StringLengthAttribute(1) { MinimumLength = 2 }.IsValid(""));
var form = new LongForm { Name = "neither" };
List<ValidationResult> faults = [];
Validator.TryValidateObject(form, new(form), faults, validateAllProperties: true);
faults.ForEach(Console.WriteLine);

static void Show(Func<object> probe)
{
    try
    {
        Console.WriteLine(probe());
    }
    catch (Exception thrown)
    {
        Console.WriteLine($"{thrown.GetType().Name}: {thrown.Message}");
    }
}

class Form
{
    [StringLength(5)]
    public virtual string Name { get; set; }
}

class LongForm : Form
{
    [MinLength(20)]
    public override string Name { get; set; }
}
